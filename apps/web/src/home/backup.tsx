import { arcadeMessages, backupFormat, restoreBackup, takeBackup } from '@sprout-arcade/play';
import { Download, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { download } from '../shell/download.js';
import { FileButton } from '../shell/file-button.js';
import { host } from '../shell/host.js';
import { preferences } from '../shell/theme.js';
import { useMessages } from '../shell/use-messages.js';
import styles from './backup.module.css';

/** The deck maker's project is too large for `localStorage`, and is kept apart. */
const PROJECT = 'maker-project.deck.json';

/** Takes everything that the player has stored out as one file, or in from one. */
export function Backup({ onImported }: { readonly onImported: () => void }): ReactNode {
  const t = useMessages(arcadeMessages);
  const [news, setNews] = useState('');

  async function exportAll(): Promise<void> {
    const project = await (await import('../maker/stored-project.js')).readStoredProject();
    const stored = {
      ...takeBackup(host.storage),
      ...(project === null ? {} : { [PROJECT]: project }),
    };
    download('sprout-arcade.json', backupFormat.stringify({ stored }), 'application/json');
  }

  async function importAll(file: File): Promise<string> {
    const { name } = file;
    const reading = backupFormat.parse(await file.text());
    if ('fault' in reading) return t(`backup.${reading.fault}`, { name });
    const { [PROJECT]: project, ...stored } = reading.value.stored;
    if (project !== undefined)
      await (await import('../maker/stored-project.js')).writeStoredProject(project);
    const { replaced } = restoreBackup(host, stored);
    preferences.change({});
    onImported();
    return [
      t('backup.imported', { name }),
      replaced > 0 ? t('backup.replaced', { count: replaced }) : '',
    ].join(' ');
  }

  return (
    <section className={styles.backup}>
      <h3>{t('backup.title')}</h3>
      <p>{t('backup.about')}</p>
      <Button onClick={() => void exportAll().catch(() => setNews(t('storage.unreadable')))}>
        <Download />
        {t('backup.export')}
      </Button>
      <FileButton
        accept=".json,application/json"
        onFiles={([file]) => void importAll(file).then(setNews, () => setNews(t('backup.unsaved')))}
      >
        <Upload />
        {t('backup.import')}
      </FileButton>
      <p role="status">{news}</p>
    </section>
  );
}
