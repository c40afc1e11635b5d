import type { PictureSetId } from '@sprout-arcade/dobble-print';
import {
  reshuffleCard,
  withPaper,
  type FontFile,
  type PaperSettings,
} from '@sprout-arcade/dobble-print/maker';
import { createStore, type Store } from '@sprout-arcade/play';
import type { ExportFormat } from '../storage/export-file.js';
import { readProjectFile } from '../storage/project-file.js';
import { openSavedWork } from '../storage/saved-work.js';
import { loadBuiltIns, loadTranslations, withTranslatedNames } from './built-ins.js';
import { download, type SavedFile } from './download.js';
import { withFill, withPairing, type Draft } from './draft.js';
import { createEditor, type Editor } from './editor.js';
import type { MakerHost } from './host.js';
import { noticeOf } from './notice.js';
import { readFont, withFont } from './own-font.js';
import { MOST_DEALS } from './plan.js';
import { draftOf } from './project-draft.js';
import { createQueue } from './queue.js';
import type { RunTask } from './run-task.js';
import { symbolActions, type SymbolActions } from './symbol-actions.js';

/** The deck maker's state, and all that the user can do to it. */
export interface Maker extends Editor, SymbolActions {
  /** Changes something that moves symbols, and so lays every card out again. */
  readonly choose: (changes: Partial<Draft>) => void;
  readonly chooseFill: (fill: boolean) => void;
  readonly choosePairing: (pair: boolean) => void;
  /** Lays every card out again, with the symbols that were waiting. */
  readonly dealAgain: () => void;
  /** Resolves once the set is in the draft, or has failed to load. */
  readonly chooseSet: (set: PictureSetId) => Promise<void>;
  /** Names the built-in pictures in the host's language. Only cards that show those names move. */
  readonly translate: () => Promise<void>;
  readonly setPaper: (changes: Partial<PaperSettings>) => void;
  /** The user's own font. It lasts for this visit, and the words set in it for good. */
  readonly font: Store<FontFile | null>;
  /** Sets every word, now and later, in a font file, or with null in the built-in fonts. */
  readonly chooseFont: (file: File | null) => void;
  /** Does long work in a worker, with that font. */
  readonly runTask: RunTask;
  readonly reshuffle: (card: number) => void;
  readonly openProject: (file: File) => void;
  /** Gives the user the deck as a file. It resolves to null if none came of it. */
  readonly download: (format: ExportFormat) => Promise<SavedFile | null>;
}

/** Opens the work of the last visit, or else the classic deck, with the user's actions on it. */
export async function openMaker(device: MakerHost): Promise<Maker> {
  const [font, setFont] = createStore<FontFile | null>(null);
  const host = { ...device, runTask: withFont(device.runTask, font.getState) };
  const editor = createEditor(host, await openSavedWork(host));
  const enqueue = createQueue(editor);
  const current = (): Draft => editor.getState().draft;
  const redraft = (draft: Draft): void => editor.change({ draft, project: null });
  const firstLanguage = host.language();

  return {
    ...editor,
    ...symbolActions(host, editor, enqueue),
    runTask: host.runTask,
    choose: (changes) => redraft({ ...current(), ...changes }),
    chooseFill: (fill) => redraft(withFill(current(), fill)),
    choosePairing: (pair) => redraft(withPairing(current(), pair)),
    dealAgain: () => redraft({ ...current(), deal: (current().deal % MOST_DEALS) + 1 }),
    download: (format) => download(host, editor, format),

    chooseSet(set) {
      const language = host.language();
      return enqueue(
        'open',
        () => loadBuiltIns(set, language),
        (builtIns) => redraft({ ...current(), set, builtIns, language, cardCount: null }),
      );
    },

    async translate() {
      const language = device.language();
      const translations = await loadTranslations(current(), language);
      if (language !== device.language()) return;
      // Words on the cards follow a change of language. Merely opening the work leaves them.
      const isNew = (current().language ?? firstLanguage) !== language;
      const [before, work] = [
        current(),
        withTranslatedNames(editor.getState(), translations, isNew),
      ];
      if (!work) return;
      let { builtIns } = work.draft;
      if (builtIns.some(({ word }) => word)) builtIns = await host.runTask('setAgain', builtIns);
      if (current() !== before) return;
      editor.change({ ...work, draft: { ...work.draft, builtIns, language } });
    },

    setPaper(changes) {
      const { draft, project } = editor.getState();
      const print = { ...draft.print, ...changes };
      editor.change({ draft: { ...draft, print }, project: project && withPaper(project, print) });
    },

    font,
    chooseFont: (file) =>
      void enqueue(
        'words',
        async (task) => {
          const chosen = file && (await readFont(file));
          const { own, builtIns } = current();
          const run = withFont(device.runTask, () => chosen);
          return { chosen, all: await run('setAgain', [...own, ...builtIns], task) };
        },
        ({ chosen, all }) => {
          setFont(chosen);
          const draft = current();
          if (!draft.pair && !all.some(({ word, sides }) => word ?? sides)) return;
          const count = draft.own.length;
          redraft({ ...draft, own: all.slice(0, count), builtIns: all.slice(count) });
        },
        current,
      ),

    reshuffle(card) {
      const { draft, project } = editor.getState();
      try {
        if (project)
          editor.change({ draft, project: reshuffleCard(project, card, host.newSeed()) });
      } catch (error) {
        editor.notify([noticeOf(error)]);
      }
    },

    openProject: (file) =>
      void enqueue(
        'open',
        async () => {
          const project = await readProjectFile(file);
          if ('code' in project) return project;
          return { project, draft: await draftOf(project, host.language()) };
        },
        (work) => {
          if ('code' in work) {
            editor.notify([work]);
            return;
          }
          if (current().own.length > 0) editor.notify([{ code: 'replaced' }]);
          editor.change(work);
        },
      ),
  };
}
