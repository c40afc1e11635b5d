import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './button.js';
import styles from './dialog.module.css';
import { useMessages } from './use-messages.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal sheet, open for as long as it is mounted. Escape or a click outside closes it. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const t = useMessages(arcadeMessages);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = (): void => dialog.current?.close();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => element?.close();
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
      onClick={(event) => {
        if (event.target === event.currentTarget) close();
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <Button look="icon" aria-label={t('bar.close')} onClick={close}>
          <X />
        </Button>
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
