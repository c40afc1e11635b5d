import { useRef, type ReactNode } from 'react';
import { Button } from './button.js';

interface FileButtonProps {
  /** File endings or media types, as for `<input accept>`. */
  readonly accept: string;
  readonly multiple?: boolean;
  /** Asks for a folder, and gives every file in it. */
  readonly folder?: boolean;
  readonly onFiles: (files: [File, ...File[]]) => void;
  readonly children: ReactNode;
}

/** A button that asks for files. The same file can be chosen twice running. */
export function FileButton({
  accept,
  multiple,
  folder,
  onFiles,
  children,
}: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          target.value = '';
          if (first) onFiles([first, ...others]);
        }}
      />
    </>
  );
}
