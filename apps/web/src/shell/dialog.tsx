import { arcadeMessages } from '@sprout-arcade/play';
import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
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

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={onClose}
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
