import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../shell/button.js';
import { CopyText } from '../../shell/copy-text.js';
import { Dialog } from '../../shell/dialog.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './hand-in.module.css';

interface HandInProps {
  readonly receipt: string;
  readonly onPlayAgain: () => void;
}

/** The receipt to copy, and the way to another go, which replaces it. */
export function HandIn({ receipt, onPlayAgain }: HandInProps): ReactNode {
  const t = useMessages(pupilMessages);
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => setIsAsking(false);
  return (
    <>
      <div className={styles.receipt}>
        <CopyText label={t('homework.receipt')} text={receipt} />
      </div>
      <Button onClick={() => setIsAsking(true)}>
        <RotateCw />
        {t('homework.again')}
      </Button>
      {isAsking && (
        <Dialog title={t('homework.again')} onClose={close}>
          <p>{t('homework.againBody')}</p>
          <ButtonRow>
            <Button onClick={close}>{t('leave.cancel')}</Button>
            <Button look="primary" onClick={onPlayAgain}>
              {t('homework.again')}
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}
