import { useState, type ReactNode } from 'react';
import SettingsDialog from '../../../home/settings-dialog.js';
import { Button } from '../../../shell/button.js';
import { library } from '../device.js';
import parts from '../parts/parts.module.css';
import { useWording } from '../parts/use-wording.js';
import styles from './overview.module.css';

/** Says where a teacher's work is kept, and leads to the backup. */
export function BackupAdvice(): ReactNode {
  const { t } = useWording();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className={styles.advice}>
      <p className={parts.hint}>{t('overview.kept')}</p>
      <Button onClick={() => setIsOpen(true)}>{t('overview.backup')}</Button>
      {isOpen && <SettingsDialog onClose={() => setIsOpen(false)} onImported={library.refresh} />}
    </div>
  );
}
