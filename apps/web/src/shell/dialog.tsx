import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { X } from 'lucide-react';
import { useEffect, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './button.js';
import styles from './dialog.module.css';
import { useMessages } from './use-messages.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** What has gone wrong, kept in sight. A message on the page would be behind the dialog. */
  readonly notice?: string;
  readonly children: ReactNode;
}

const TEXT_FIELDS = 'textarea, input:not([type]), input[type=text]';

/**
 * A modal sheet, open for as long as it is mounted. Escape and the browser's Back close it, and so
 * does a click outside until something is typed in it. Keep what is typed with `useDraft`.
 */
export function Dialog({ title, onClose, notice, children }: DialogProps): ReactNode {
  const t = useMessages(arcadeMessages);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A phone's keyboard is put away by a tap beside it, which must not close the dialog too.
  const hasTyping = useRef(false);
  // A selection dragged past the edge ends in a click outside, though it began inside.
  const isPressOutside = useRef(false);
  const close = (): void => dialog.current?.close();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => element?.close();
  }, []);

  useEffect(() => {
    const listener = (): void => dialog.current?.close();
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => {
        // Strict mode closes it and opens it again, before this event comes.
        if (!currentTarget.open) onClose();
      }}
      onInput={({ target }) => {
        hasTyping.current ||= target instanceof Element && target.matches(TEXT_FIELDS);
      }}
      onPointerDown={({ target, currentTarget }) => {
        isPressOutside.current = target === currentTarget;
      }}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && isPressOutside.current && !hasTyping.current) close();
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <Button look="icon" aria-label={t('bar.close')} onClick={close}>
          <X />
        </Button>
      </div>
      <div className={styles.body}>{children}</div>
      {notice && (
        <p className={styles.notice} role="alert">
          {notice}
        </p>
      )}
    </dialog>
  );
}
