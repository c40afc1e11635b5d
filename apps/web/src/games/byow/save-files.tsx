import { SAVE_NAME, stringifySave, type Game } from '@sprout-arcade/byow-core';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { summaryOf, type ByowController } from '@sprout-arcade/play/byow';
import { Download, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { download } from '../../shell/download.js';
import { FileButton } from '../../shell/file-button.js';
import { readText } from '../../shell/read-text.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './files.module.css';

interface SaveFilesProps {
  /** The game in play, or else the one that Continue opens, or else the saved one. */
  readonly game: Game | null;
  readonly controller: ByowController;
}

/** Exports a game as a file, or opens one from a file. It belongs in the settings dialog. */
export function SaveFiles({ game, controller }: SaveFilesProps): ReactNode {
  const t = useMessages(byowMessages);
  const section = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState('');

  async function open(file: File): Promise<void> {
    const fault = controller.open(await readText(file));
    if (fault) setProblem(t(`file.${fault}`, { name: file.name }));
    else section.current?.closest('dialog')?.close();
  }

  return (
    <div ref={section} className={styles.files}>
      <p>{t('file.about')}</p>
      <p>
        <strong>{game ? summaryOf(game, t) : t('menu.unsaved')}</strong>
      </p>
      <Button disabled={!game} onClick={() => game && download(SAVE_NAME, stringifySave(game))}>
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
