import type { PictureSetId } from '@sprout-arcade/dobble-print';
import {
  addPictures,
  LIMITS,
  PrintError,
  readProject,
  reshuffleCard,
  withPaper,
  type Additions,
  type DeckSymbol,
  type FontFile,
  type PaperSettings,
  type TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
import { createStore, type Store } from '@sprout-arcade/play';
import { openSavedWork } from '../storage/saved-work.js';
import { loadBuiltIns, loadTranslations, withTranslatedNames } from './built-ins.js';
import { download, type SavedFile } from './download.js';
import { draftOf, planOf, withOwn, withoutSymbol, type Draft } from './draft.js';
import { createEditor, type Editor } from './editor.js';
import type { MakerHost } from './host.js';
import type { Job } from './jobs.js';
import { noticeOf } from './notice.js';
import { readFont, setWordsAgain, withFont } from './own-font.js';
import { swapSymbol, type Swap } from './swap.js';
import type { ExportFormat } from '../storage/export-file.js';

/** The deck maker's state, and all that the user can do to it. */
export interface Maker extends Editor {
  /** Changes something that moves symbols, and so lays every card out again. */
  readonly choose: (changes: Partial<Draft>) => void;
  /** Resolves once the set is in the draft, or has failed to load. */
  readonly chooseSet: (set: PictureSetId) => Promise<void>;
  /** Names the built-in pictures in the host's language, and leaves the cards as they are. */
  readonly translate: () => Promise<void>;
  readonly setPaper: (changes: Partial<PaperSettings>) => void;
  readonly addPictures: (files: readonly File[]) => void;
  /** Calls `onAdded` unless the list as a whole is refused, or the job cancelled. */
  readonly addWords: (words: readonly string[], onAdded: () => void) => void;
  /** The user's own font. It lasts for this visit, and the words set in it for good. */
  readonly font: Store<FontFile | null>;
  /** Sets every word, now and later, in a font file, or with null in the built-in fonts. */
  readonly chooseFont: (file: File | null) => void;
  readonly remove: (name: string) => void;
  readonly removeOwn: () => void;
  /** Replaces a symbol. With `hasWord`, the new one's name is set in type. */
  readonly swap: (name: string, next: DeckSymbol, hasWord?: boolean) => void;
  readonly swapForFile: (name: string, file: File) => void;
  readonly reshuffle: (card: number) => void;
  readonly openProject: (file: File) => void;
  /** Gives the user the deck as a file. It resolves to null if none came of it. */
  readonly download: (format: ExportFormat) => Promise<SavedFile | null>;
}

type Read<Result> = (task: TaskOptions) => Promise<Result>;

/** Opens the work of the last visit, or else the classic deck, with the user's actions on it. */
export async function openMaker(device: MakerHost): Promise<Maker> {
  const [font, setFont] = createStore<FontFile | null>(null);
  const host = { ...device, runTask: withFont(device.runTask, font.getState) };
  const { codec, runTask } = host;
  const editor = createEditor(host, await openSavedWork(host));
  const current = (): Draft => editor.getState().draft;
  const redraft = (draft: Draft): void => editor.change({ draft, project: null });
  let queue = Promise.resolve();

  /**
   * Runs jobs one at a time, in the order asked, since each may build on the one before. If `basis`,
   * the part of the work that a job builds on, changes meanwhile in any tab, it is read again.
   */
  function enqueue<Result>(
    kind: Job['kind'],
    read: Read<Result>,
    use: (result: Result) => void,
    basis = (): unknown => current().own,
  ): void {
    const earlier = queue;
    editor.dismiss();
    queue = editor.jobs
      .run(kind, async (task) => {
        await earlier;
        await editor.refresh();
        for (;;) {
          const before = basis();
          const result = await read(task);
          await editor.refresh();
          task.signal.throwIfAborted();
          if (basis() !== before) continue;
          use(result);
          return;
        }
      })
      .catch((error: unknown) => editor.notify([noticeOf(error)]));
  }

  function add({ symbols, problems }: Additions): void {
    editor.notify(problems);
    const draft = current();
    const isChanged = symbols.some(({ name, word }, at) => {
      const before = draft.own[at];
      return before?.name !== name || !before.word !== !word;
    });
    if (isChanged) redraft(withOwn(draft, symbols));
    else if (problems.length === 0) editor.notify([{ code: 'no-pictures' }]);
  }

  function enqueueSwap(kind: Job['kind'], read: Read<Swap>): void {
    enqueue(
      kind,
      async (task) => swapSymbol(host, editor.getState(), await read(task), task),
      ({ work, notices }) => {
        if (work) editor.change(work);
        editor.notify(notices);
      },
      () => editor.getState().project ?? current(),
    );
  }

  return {
    ...editor,
    choose: (changes) => redraft({ ...current(), ...changes }),
    remove: (name) => redraft(withoutSymbol(current(), name)),
    removeOwn: () => redraft(withOwn(current(), [])),
    download: (format) => download(host, editor, format),

    chooseSet(set) {
      enqueue(
        'open',
        () => loadBuiltIns(set, host.language()),
        (builtIns) => redraft({ ...current(), set, builtIns, cardCount: null }),
      );
      return queue;
    },

    async translate() {
      const translations = await loadTranslations(current(), device.language());
      const work = withTranslatedNames(editor.getState(), translations);
      if (work) editor.change(work);
    },

    setPaper(changes) {
      const { draft, project } = editor.getState();
      const print = { ...draft.print, ...changes };
      editor.change({ draft: { ...draft, print }, project: project && withPaper(project, print) });
    },

    // Only a page can decode SVG, so pictures are not read in a worker.
    addPictures: (files) =>
      enqueue(
        'pictures',
        (task) => addPictures(current().own, files, codec, task),
        (added) => {
          // The advice comes first, so that a long list of unreadable files does not hide it.
          editor.notify(added.warnings);
          add(added);
        },
      ),

    addWords: (words, onAdded) =>
      enqueue(
        'words',
        (task) => runTask('words', { symbols: current().own, words }, task),
        (added) => {
          add(added);
          onAdded();
        },
      ),

    font,
    chooseFont: (file) =>
      enqueue(
        'words',
        async (task) => {
          const chosen = file && (await readFont(file));
          const run = withFont(device.runTask, () => chosen);
          return { chosen, own: await setWordsAgain(run, current().own, task) };
        },
        ({ chosen, own }) => {
          setFont(chosen);
          if (current().pair || own.some(({ word }) => word)) redraft({ ...current(), own });
        },
      ),

    swap(name, next, hasWord = false) {
      const order = { symbols: next.picture ? [next] : [], words: [next.name] };
      enqueueSwap('words', async (task) => {
        if (!hasWord) return { name, next, problems: [] };
        const { symbols, problems } = await runTask('words', order, task);
        return { name, next: symbols[0], problems };
      });
    },

    swapForFile(name, file) {
      enqueueSwap('pictures', async (task) => {
        const others = planOf(current()).symbols.filter((symbol) => symbol.name !== name);
        const { symbols, ...remarks } = await addPictures(others, [file], codec, task);
        return { name, next: symbols[others.length], ...remarks };
      });
    },

    reshuffle(card) {
      const { draft, project } = editor.getState();
      try {
        if (project)
          editor.change({ draft, project: reshuffleCard(project, card, host.newSeed()) });
      } catch (error) {
        editor.notify([noticeOf(error)]);
      }
    },

    openProject(file) {
      // One byte past the limit is enough for a refusal.
      const bytes = file.slice(0, LIMITS.projectBytes + 1);
      enqueue(
        'open',
        () => Promise.all([bytes.arrayBuffer(), loadBuiltIns('classic', host.language())]),
        ([buffer, builtIns]) => {
          try {
            const project = readProject(new Uint8Array(buffer));
            if (current().own.length > 0) editor.notify([{ code: 'replaced' }]);
            editor.change({ draft: draftOf(project, builtIns), project });
          } catch (error) {
            if (!(error instanceof PrintError)) throw error;
            editor.notify([{ ...error.problem, file: file.name }]);
          }
        },
      );
    },
  };
}
