import { dealtSymbols, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import { listMessages } from '@sprout-arcade/locales/lists';
import { isProjectFile, noticeOf, planOf, type Maker, type Row } from '@sprout-arcade/maker';
import { Import } from 'lucide-react';
import {
  useCallback,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { useHref } from 'react-router';
import { useRefresh } from '../shell/use-refresh.js';
import { readListFile, type ListSource } from '../lists/list-source.js';
import { useMessages } from '../shell/use-messages.js';
import { useStore } from '../shell/use-store.js';
import { useUncaughtErrors } from '../shell/use-uncaught-errors.js';
import { BadSettingContext } from './bad-settings.js';
import { CardDialog } from './card-dialog.js';
import { DeckStep } from './deck-step.js';
import { DownloadBar } from './download-bar.js';
import fields from './fields.module.css';
import { IncomingDialog } from './incoming-dialog.js';
import { MendDialog } from './mend-dialog.js';
import { PairsDialog } from './pairs-dialog.js';
import { PaperStep } from './paper-step.js';
import { Preview } from './preview.js';
import { StorageAdvice } from './storage-advice.js';
import { SymbolDialog } from './symbol-dialog.js';
import { SymbolsStep } from './symbols-step.js';
import { TableDialog } from './table-dialog.js';
import { TopBar } from './top-bar.js';
import { useDrop } from './use-drop.js';
import { useWording } from './use-wording.js';
import { WordsDialog } from './words-dialog.js';
import styles from './editor.module.css';

type OpenDialog =
  | { readonly kind: 'words' | 'pairs' | 'mend' }
  | { readonly kind: 'table'; readonly name?: string }
  | { readonly kind: 'card'; readonly index: number }
  | { readonly kind: 'symbol'; readonly name: string };

const NO_LIST: ListSource = { text: '', options: {} };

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
  const [pairs, setPairs] = useState(NO_LIST);
  const [typedDeck, setTypedDeck] = useState(NO_LIST);
  const [fileToMend, setFileToMend] = useState<File>();
  const [badSettings, setBadSettings] = useState<readonly string[]>([]);
  const reportBadSetting = useCallback((label: string) => {
    setBadSettings((all) => [...all, label]);
    return () => setBadSettings((all) => all.filter((each) => each !== label));
  }, []);

  useEffect(() => void maker.translate().catch(console.error), [maker, language]);
  useRefresh(maker.refresh);
  useUncaughtErrors();

  const close = (): void => setDialog(null);
  const openSymbol = ({ name, sides }: DeckSymbol): void =>
    setDialog({ kind: sides ? 'table' : 'symbol', name });
  const symbol = plan.symbols.find(({ name }) => dialog?.kind === 'symbol' && name === dialog.name);
  const dealt = project && new Set(dealtSymbols(project).map(({ name }) => name));
  const isUnused = ({ name }: DeckSymbol): boolean => dealt?.has(name) === false;
  const waiting = draft.own.filter(isUnused);

  /** Adds rows, and then empties any list that they came from. */
  const addFrom = (setList?: (list: ListSource) => void) => (rows: readonly Row[]) => {
    maker.addRows(rows, () => setList?.(NO_LIST));
    close();
  };

  async function takeList(file: File): Promise<void> {
    const source = { file: await readListFile(file), options: {} };
    if (dialog?.kind === 'mend') setTypedDeck({ ...typedDeck, ...source });
    else if (dialog?.kind === 'pairs') setPairs({ ...pairs, ...source });
    else {
      setWords({ ...words, ...source });
      setDialog({ kind: 'words' });
    }
  }

  async function takeFiles(files: File[]): Promise<void> {
    const only = files.length === 1 ? files[0] : undefined;
    const isProject = only !== undefined && (await isProjectFile(only));
    if (only && !isProject && LIST_NAME.test(only.name)) return takeList(only);
    if (isProject && dialog?.kind === 'mend') {
      setFileToMend(only);
      return;
    }
    close();
    if (isProject) maker.openProject(only);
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
          <SymbolsStep
            maker={maker}
            draft={draft}
            plan={plan}
            onOpen={(kind) => setDialog({ kind })}
          />
          {draft.own.length > 0 && <StorageAdvice />}
          <BadSettingContext value={reportBadSetting}>
            <DeckStep maker={maker} draft={draft} plan={plan} project={project} waiting={waiting} />
            <PaperStep maker={maker} draft={draft} />
          </BadSettingContext>
          <p className={fields.hint}>
            {t('page.credit')} <a href={useHref('/credits.txt')}>{t('page.licences')}</a>
          </p>
        </div>
        <DownloadBar maker={maker} unused={waiting.length} badSetting={badSettings[0]} />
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
          onAdd={addFrom(setWords)}
          onPairs={() => {
            setPairs(words);
            setWords(NO_LIST);
            setDialog({ kind: 'pairs' });
          }}
          onClose={close}
        />
      )}
      {dialog?.kind === 'pairs' && (
        <PairsDialog
          source={pairs}
          onChange={setPairs}
          onAdd={addFrom(setPairs)}
          onAddSet={addFrom()}
          onClose={close}
        />
      )}
      {dialog?.kind === 'table' && <TableDialog maker={maker} name={dialog.name} onClose={close} />}
      {dialog?.kind === 'mend' && (
        <MendDialog
          maker={maker}
          source={typedDeck}
          file={fileToMend}
          onChange={setTypedDeck}
          onFile={setFileToMend}
          onClose={close}
        />
      )}
      <IncomingDialog maker={maker} />
    </div>
  );
}
