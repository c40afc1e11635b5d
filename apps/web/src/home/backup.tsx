import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import type { ReactNode } from 'react';
import { Transfer } from '../shell/transfer.js';
import { useMessages } from '../shell/use-messages.js';
import styles from './backup.module.css';

async function exportAll(): Promise<boolean> {
  const { exportBackup } = await import('../shell/backup-file.js');
  return exportBackup();
}

/** Takes everything that the player has stored out as one file, or in from one. */
export function Backup({ onImported }: { readonly onImported: () => void }): ReactNode {
  const t = useMessages(arcadeMessages);
  return (
    <section className={styles.backup}>
      <h3>{t('backup.title')}</h3>
      <p>{t('backup.about')}</p>
      <Transfer onExport={exportAll} onImported={onImported} />
    </section>
  );
}
