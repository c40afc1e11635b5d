import { SAVE_NAME, stringifySave } from '@sprout-arcade/byow-core';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { summaryOf } from '@sprout-arcade/play/byow';
import { describeSetup, type Modes } from '@sprout-arcade/play/byow/expedition';
import { Download, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { download } from '../../shell/download.js';
import { FileButton } from '../../shell/file-button.js';
import { readText } from '../../shell/read-text.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { downloadRun } from './expedition/share.js';
import styles from './files.module.css';
import { useExpeditionMessages } from './use-byow-messages.js';

/** Exports a game as a file, or opens one from a file. It belongs in the settings dialog. */
export function SaveFiles({ modes }: { readonly modes: Modes }): ReactNode {
  const t = useMessages(byowMessages);
  const section = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState('');
  const words = useExpeditionMessages();
  const { run } = useStore(modes.expedition);
  const { session, autosaved, saved } = useStore(modes.classic);
  /** The game in play, or else the one that Continue opens, or else the saved one. */
  const game = session.screen === 'game' ? session.game : (autosaved ?? saved);
  const classicTitle = game ? summaryOf(game, t) : t('menu.unsaved');

  function exportFile(): void {
    if (run) downloadRun(run);
    else if (game) download(SAVE_NAME, stringifySave(game));
  }

  async function open(file: File): Promise<void> {
    const fault = modes.open(await readText(file));
    if (fault) setProblem(t(`file.${fault}`, { name: file.name }));
    else section.current?.closest('dialog')?.close();
  }

  return (
    <div ref={section} className={styles.files}>
      <p>{t('file.about')}</p>
      <p>
        <strong>{run ? describeSetup({ ...run, date: null }, words) : classicTitle}</strong>
      </p>
      <Button disabled={!game && !run} onClick={exportFile}>
        <Download />
        {t('file.export')}
      </Button>
      <FileButton accept=".txt,text/plain" onFiles={([file]) => void open(file)}>
        <Upload />
        {t('file.import')}
      </FileButton>
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
