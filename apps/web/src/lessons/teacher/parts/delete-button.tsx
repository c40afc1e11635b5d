import type { Refused } from '@sprout-arcade/lessons';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import { labelled } from './frame.js';
import styles from './parts.module.css';
import { useRequest } from './use-request.js';
import { useWording } from './use-wording.js';

interface DeleteButtonProps {
  readonly label: string;
  /** What will be lost. */
  readonly warning: string;
  readonly isIcon?: boolean;
  /** Deletes it. What a server keeps gives a reply. */
  readonly onDelete: () => Promise<object | Refused> | undefined;
  readonly onDeleted?: () => void;
}

/** A button that deletes something for good, once it has said what that is. */
export function DeleteButton(props: DeleteButtonProps): ReactNode {
  const { label, warning, isIcon = false, onDelete, onDeleted } = props;
  const { t } = useWording();
  const [isOpen, setIsOpen] = useState(false);
  const { send, fault } = useRequest();
  const close = (): void => setIsOpen(false);

  function confirm(): void {
    send(
      async () => (await onDelete()) ?? {},
      () => {
        close();
        onDeleted?.();
      },
    );
  }

  return (
    <>
      <Button
        look={isIcon ? 'icon' : 'plain'}
        {...(isIcon && labelled(label))}
        onClick={() => setIsOpen(true)}
      >
        <Trash2 />
        {!isIcon && label}
      </Button>
      {isOpen && (
        <Dialog title={label} notice={fault} onClose={close}>
          <p className={styles.wrapped}>{warning}</p>
          <div className={styles.danger}>
            <ButtonRow>
              <Button onClick={close}>{t('delete.cancel')}</Button>
              <Button look="primary" onClick={confirm}>
                {t('delete.confirm')}
              </Button>
            </ButtonRow>
          </div>
        </Dialog>
      )}
    </>
  );
}
