import { fileText } from '@sprout-arcade/lists/file-text';

/** The text of a file that the user chose. One that cannot be read is empty, and so is refused. */
export function readText(file: Blob): Promise<string> {
  return file.arrayBuffer().then(
    (buffer) => fileText(new Uint8Array(buffer)),
    () => '',
  );
}
