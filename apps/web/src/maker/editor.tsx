import type { DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import { listMessages } from '@sprout-arcade/locales/lists';
import { noticeOf, planOf, type Maker } from '@sprout-arcade/maker';
import { Import } from 'lucide-react';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useHref } from 'react-router';
import { useRefresh } from '../shell/use-refresh.js';
import { readListFile, type ListSource } from '../lists/list-source.js';
import { useMessages } from '../shell/use-messages.js';
import { useStore } from '../shell/use-store.js';
import { useUncaughtErrors } from '../shell/use-uncaught-errors.js';
import { CardDialog } from './card-dialog.js';
import { DeckStep } from './deck-step.js';
import { DownloadBar } from './download-bar.js';
import fields from './fields.module.css';
import { MendDialog } from './mend-dialog.js';
import { PaperStep } from './paper-step.js';
import { Preview } from './preview.js';
import { StorageAdvice } from './storage-advice.js';
import { SymbolDialog } from './symbol-dialog.js';
import { SymbolsStep } from './symbols-step.js';
import { TopBar } from './top-bar.js';
import { useDrop } from './use-drop.js';
import { useWording } from './use-wording.js';
import { WordsDialog } from './words-dialog.js';
import styles from './editor.module.css';

type OpenDialog =
  | { readonly kind: 'words' | 'mend' }
  | { readonly kind: 'card'; readonly index: number }
  | { readonly kind: 'symbol'; readonly name: string };

const NO_LIST: ListSource = { text: '', options: {} };

/** A browser numbers a second download of one name: `class.deck (1).json`. */
const PROJECT_NAME = /\.deck[^.]*\.json$/i;
const LIST_NAME = /\.(txt|csv|tsv|json|xlsx?|ods)$/i;

/** The deck maker: three steps, the cards that they make, and the files to take away. */
export function Editor({ maker }: { readonly maker: Maker }): ReactNode {
  const { t, language } = useWording();
  // Fetched with the page, which would otherwise be hidden while a list's dialog waited for it.
  useMessages(listMessages);
  const state = useStore(maker);
  const { draft, project, shown } = state;
  const isLayingOut = useSyncExternalStore(maker.jobs.subscribe, () =>
    maker.jobs.getState().some(({ kind }) => kind === 'layout'),
  );
  const plan = useMemo(() => planOf(draft), [draft]);
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  // Kept here, so that closing a dialog loses nothing that was typed.
  const [words, setWords] = useState(NO_LIST);
  const [typedDeck, setTypedDeck] = useState(NO_LIST);

  useEffect(() => void maker.translate().catch(console.error), [maker, language]);
  useRefresh(maker.refresh);
  useUncaughtErrors();

  const close = (): void => setDialog(null);
  const openSymbol = ({ name }: DeckSymbol): void => setDialog({ kind: 'symbol', name });
  const symbol = plan.symbols.find(({ name }) => dialog?.kind === 'symbol' && name === dialog.name);
  const isUnused = ({ name }: DeckSymbol): boolean =>
    project?.symbols.every((other) => other.name !== name) ?? false;

  async function takeFiles(files: File[]): Promise<void> {
    const only = files.length === 1 ? files[0] : undefined;
    if (only && LIST_NAME.test(only.name) && !PROJECT_NAME.test(only.name)) {
      const source = { file: await readListFile(only), options: {} };
      if (dialog?.kind === 'mend') {
        setTypedDeck({ ...typedDeck, ...source });
      } else {
        setWords({ ...words, ...source });
        setDialog({ kind: 'words' });
      }
      return;
    }
    close();
    if (only && PROJECT_NAME.test(only.name)) maker.openProject(only);
    else maker.addPictures(files);
  }

  const isDropping = useDrop((files) => {
    files.then(takeFiles).catch((error: unknown) => maker.notify([noticeOf(error)]));
  });

  return (
    <div className={styles.page} data-game="dobble">
      <TopBar
        canUndo={state.canUndo}
        onUndo={maker.undo}
        onMend={() => setDialog({ kind: 'mend' })}
      />
      <main className={styles.editor}>
        <div className={styles.steps}>
          <SymbolsStep maker={maker} draft={draft} onWords={() => setDialog({ kind: 'words' })} />
          {draft.own.length > 0 && <StorageAdvice />}
          <DeckStep maker={maker} draft={draft} plan={plan} />
          <PaperStep maker={maker} draft={draft} />
          <p className={fields.hint}>
            {t('page.credit')} <a href={useHref('/credits.txt')}>{t('page.licences')}</a>
          </p>
        </div>
        <DownloadBar maker={maker} unused={draft.own.filter(isUnused).length} />
        <Preview
          maker={maker}
          state={state}
          plan={plan}
          isLayingOut={isLayingOut}
          isUnused={isUnused}
          onCard={(index) => setDialog({ kind: 'card', index })}
          onSymbol={openSymbol}
        />
        {isDropping && (
          <p className={styles.drop}>
            <Import size={56} />
            {t('page.drop')}
          </p>
        )}
      </main>
      {dialog?.kind === 'card' && shown && (
        <CardDialog
          project={shown}
          index={dialog.index}
          onReshuffle={() => maker.reshuffle(dialog.index)}
          onSymbol={openSymbol}
          onClose={close}
        />
      )}
      {symbol && (
        <SymbolDialog maker={maker} draft={draft} plan={plan} symbol={symbol} onClose={close} />
      )}
      {dialog?.kind === 'words' && (
        <WordsDialog
          source={words}
          onChange={setWords}
          onAdd={(list) => {
            maker.addWords(list, () => setWords(NO_LIST));
            close();
          }}
          onClose={close}
        />
      )}
      {dialog?.kind === 'mend' && (
        <MendDialog source={typedDeck} onChange={setTypedDeck} onClose={close} />
      )}
    </div>
  );
}
