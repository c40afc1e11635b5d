import type { MessageKey, Translate } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import {
  BACKUP_LIMIT_BYTES,
  conflictsOf,
  describeImport,
  listItems,
} from '@sprout-arcade/play/backup';
import { Download, Upload } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from './button.js';
import { FileButton } from './file-button.js';
import { host } from './host.js';
import { protectEarlierProgress, useIsAtRisk } from './persistence.js';
import styles from './transfer.module.css';
import { useImport, type ImportState } from './use-import.js';
import { useMessages } from './use-messages.js';

const limit = BACKUP_LIMIT_BYTES / 1e6;

function sentencesOf(state: ImportState, t: Translate<typeof arcadeMessages>): string[] {
  switch (state.step) {
    case 'idle':
      return [];
    case 'busy':
      return [t('arcade.loading')];
    case 'failed':
      return [t(`backup.${state.fault}`, { ...state, limit })];
    case 'asking':
      return [
        t('import.warning', { name: state.name, items: listItems(state.notes, 'replaced', t) }),
      ];
    case 'done':
      return describeImport(state.notes, state.name, t);
  }
}

interface TransferProps {
  /** Hands over a file. It resolves to false if there is too much for one. */
  readonly onExport: () => Promise<boolean>;
  readonly onImported: () => void;
}

/** Export and Import, what an import did, and the choice to replace. It takes any exported file. */
export function Transfer({ onExport, onImported }: TransferProps): ReactNode {
  const t = useMessages(arcadeMessages);
  const isAtRisk = useIsAtRisk();
  const { state, open, ask, confirm, cancel } = useImport(onImported);
  const [exportFault, setExportFault] = useState<MessageKey<typeof arcadeMessages> | null>(null);
  const news = useRef<HTMLDivElement>(null);
  const isAlarming = exportFault !== null || state.step === 'failed' || state.step === 'asking';

  useEffect(() => protectEarlierProgress(host), []);

  // On a small phone the news is below the fold.
  useEffect(() => {
    if (exportFault || state.step !== 'idle') news.current?.scrollIntoView({ block: 'nearest' });
  }, [state, exportFault]);

  function exportFile(): void {
    onExport().then(
      (isDone) => setExportFault(isDone ? null : 'backup.tooMuch'),
      () => setExportFault('storage.unreadable'),
    );
  }

  return (
    <div className={styles.transfer}>
      {isAtRisk && <p className={styles.risk}>{t('backup.risk')}</p>}
      <Button onClick={exportFile}>
        <Download />
        {t('backup.export')}
      </Button>
      <FileButton
        accept=".json,application/json"
        onFiles={([file]) => {
          setExportFault(null);
          open(file);
        }}
      >
        <Upload />
        {t('backup.import')}
      </FileButton>
      <div ref={news} className={styles.news}>
        <div role="status" className={isAlarming ? styles.fault : undefined}>
          {(exportFault ? [t(exportFault, { limit })] : sentencesOf(state, t)).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
        {state.step === 'done' &&
          conflictsOf(state.notes).map((kind) => {
            const notes = state.notes.filter((note) => note.kind === kind);
            return (
              <Button key={kind} onClick={() => ask(kind)}>
                {t('import.prefer', { items: listItems(notes, 'conflict', t) })}
              </Button>
            );
          })}
        {state.step === 'done' && state.differs && (
          <Button onClick={() => ask('everything')}>{t('import.replaceAll')}</Button>
        )}
        {state.step === 'asking' && (
          <ButtonRow>
            <Button look="primary" autoFocus onClick={cancel}>
              {t('import.cancel')}
            </Button>
            <Button onClick={confirm}>{t('import.confirm')}</Button>
          </ButtonRow>
        )}
      </div>
    </div>
  );
}
