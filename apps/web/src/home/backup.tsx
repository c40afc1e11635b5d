import type { MessageKey } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { backupFormat, restoreBackup, takeBackup } from '@sprout-arcade/play';
import { Download, Upload } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { download } from '../shell/download.js';
import { FileButton } from '../shell/file-button.js';
import { host } from '../shell/host.js';
import { preferences } from '../shell/preferences.js';
import { useMessages } from '../shell/use-messages.js';
import styles from './backup.module.css';

/** How the last export or import went. It is no sentence yet, since an import may change the language. */
interface News {
  readonly key: MessageKey<typeof arcadeMessages>;
  readonly name?: string;
  /** How many items an import replaced. A failure has no count. */
  readonly replaced?: number;
}

/** Takes everything that the player has stored out as one file, or in from one. */
export function Backup({ onImported }: { readonly onImported: () => void }): ReactNode {
  const t = useMessages(arcadeMessages);
  const [news, setNews] = useState<News | null>(null);
  const status = useRef<HTMLParagraphElement>(null);

  // On a small phone the news is below the fold.
  useEffect(() => {
    if (news) status.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);

  async function exportAll(): Promise<void> {
    const { workStore } = await import('../maker/backup.js');
    const stored = { ...takeBackup(host.storage), ...(await workStore.readAllLatest()) };
    download('sprout-arcade.json', backupFormat.stringify({ stored }), 'application/json');
  }

  async function importAll(file: File): Promise<News> {
    const { name } = file;
    const reading = backupFormat.parse(await file.text());
    if ('fault' in reading) return { key: `backup.${reading.fault}`, name };
    const { restoreWork, splitBackup, workStore } = await import('../maker/backup.js');
    const { maker, rest } = splitBackup(reading.value.stored);
    // The two storages share no transaction, so the one that can be undone goes first.
    const games = restoreBackup(host, rest);
    let { replaced } = games;
    try {
      replaced += await restoreWork(workStore, maker, host.now());
    } catch (error) {
      games.undo();
      throw error;
    }
    preferences.change({});
    onImported();
    return { key: 'backup.imported', name, replaced };
  }

  return (
    <section className={styles.backup}>
      <h3>{t('backup.title')}</h3>
      <p>{t('backup.about')}</p>
      <Button onClick={() => void exportAll().catch(() => setNews({ key: 'storage.unreadable' }))}>
        <Download />
        {t('backup.export')}
      </Button>
      <FileButton
        accept=".json,application/json"
        onFiles={([file]) =>
          void importAll(file).then(setNews, () => setNews({ key: 'backup.unsaved' }))
        }
      >
        <Upload />
        {t('backup.import')}
      </FileButton>
      <p
        ref={status}
        role="status"
        className={news?.replaced === undefined ? styles.fault : undefined}
      >
        {news && t(news.key, { name: news.name ?? '' })}
        {news?.replaced ? ` ${t('backup.replaced', { count: news.replaced })}` : null}
      </p>
    </section>
  );
}
