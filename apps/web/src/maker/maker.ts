import { loadPictureSet, type PictureSetId } from '@sprout-arcade/dobble-print';
import { codec } from '@sprout-arcade/dobble-print/browser';
import {
  addPictures,
  LIMITS,
  PrintError,
  readProject,
  reshuffleCard,
  withPaper,
  type Additions,
  type DeckSymbol,
  type PaperSettings,
  type TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
import type { Language } from '@sprout-arcade/locales';
import { host } from '../shell/host.js';
import { preferences } from '../shell/preferences.js';
import { draftOf, planOf, withOwn, without, withSwap, type Draft } from './draft.js';
import { inWorker } from './in-worker.js';
import type { Job } from './jobs.js';
import { loadStock, withNamesIn } from './stock.js';
import { noticeOf, type Workbench } from './workbench.js';

/** A workbench, and all that the user can do at it. */
export interface Maker extends Workbench {
  /** Changes something that moves symbols, and so lays every card out again. */
  readonly choose: (changes: Partial<Draft>) => void;
  /** Resolves once the set is in the draft, or has failed to load. */
  readonly chooseSet: (set: PictureSetId) => Promise<void>;
  /** Names the built-in pictures in a language, and leaves the cards as they are. */
  readonly translate: (language: Language) => Promise<void>;
  readonly setPaper: (changes: Partial<PaperSettings>) => void;
  readonly addPictures: (files: readonly File[]) => void;
  /** Calls `onAdded` unless the list as a whole is refused, or the job cancelled. */
  readonly addWords: (words: readonly string[], onAdded: () => void) => void;
  readonly remove: (name: string) => void;
  readonly removeOwn: () => void;
  /** Replaces a symbol. With `hasWord`, the new one's name is set in type. */
  readonly swap: (name: string, next: DeckSymbol, hasWord?: boolean) => void;
  readonly swapForFile: (name: string, file: File) => void;
  readonly reshuffle: (card: number) => void;
  readonly openProject: (file: File) => void;
}

type Read<Result> = (task: TaskOptions) => Promise<Result>;

const stockOf = (set: PictureSetId): Promise<DeckSymbol[]> =>
  loadStock(set, preferences.getState().language);

/** The user's actions on a workbench. */
export function createMaker(bench: Workbench): Maker {
  const current = (): Draft => bench.getState().draft;
  const redraft = (draft: Draft): void => bench.change({ draft, project: null });
  let queue = Promise.resolve();

  /** Reads something and then uses it, after all that was asked for earlier, which it may build on. */
  function enqueue<Result>(
    kind: Job['kind'],
    read: Read<Result>,
    use: (result: Result) => void,
  ): void {
    const earlier = queue;
    bench.dismiss();
    queue = bench.jobs
      .run(kind, async (task) => {
        await earlier;
        const result = await read(task);
        if (!task.signal.aborted) use(result);
      })
      .catch((error: unknown) => bench.tell([noticeOf(error)]));
  }

  function add({ symbols, problems }: Additions): void {
    bench.tell(problems);
    const draft = current();
    const isChanged = symbols.some(({ name, word }, at) => {
      const before = draft.own[at];
      return before?.name !== name || !before.word !== !word;
    });
    if (isChanged) redraft(withOwn(draft, symbols));
    else if (problems.length === 0) bench.tell([{ code: 'no-pictures' }]);
  }

  function swapIn(
    name: string,
    next: DeckSymbol | undefined,
    problems: Additions['problems'],
  ): void {
    if (!next || problems.length > 0) {
      bench.tell(problems.length > 0 ? problems : [{ code: 'no-pictures' }]);
      return;
    }
    const { project } = bench.getState();
    const draft = withSwap(current(), name, next);
    const index = project?.symbols.findIndex((symbol) => symbol.name === name) ?? -1;
    if (!project || index < 0) {
      redraft(draft);
      return;
    }
    const order = { project, index, next, pair: draft.pair, seed: host.newSeed() };
    bench.change({ draft, project: null }, (task) => inWorker('swap', order, task));
  }

  return {
    ...bench,
    choose: (changes) => redraft({ ...current(), ...changes }),
    remove: (name) => redraft(without(current(), name)),
    removeOwn: () => redraft(withOwn(current(), [])),

    chooseSet(set) {
      enqueue(
        'open',
        () => stockOf(set),
        (stock) => redraft({ ...current(), set, stock, cardCount: null }),
      );
      return queue;
    },

    async translate(language) {
      const { pictures } = await loadPictureSet(current().set);
      const work = withNamesIn(language, pictures, bench.getState());
      if (work) bench.change(work);
    },

    setPaper(changes) {
      const { draft, project } = bench.getState();
      const print = { ...draft.print, ...changes };
      bench.change({ draft: { ...draft, print }, project: project && withPaper(project, print) });
    },

    // Only a page can decode SVG, so pictures are not read in a worker.
    addPictures: (files) =>
      enqueue('pictures', (task) => addPictures(current().own, files, codec, task), add),

    addWords: (words, onAdded) =>
      enqueue(
        'words',
        (task) => inWorker('words', { symbols: current().own, words }, task),
        (added) => {
          add(added);
          onAdded();
        },
      ),

    swap(name, next, hasWord = false) {
      const order = { symbols: next.picture ? [next] : [], words: [next.name] };
      enqueue(
        'words',
        async (task) =>
          hasWord ? inWorker('words', order, task) : { symbols: [next], problems: [] },
        ({ symbols, problems }) => swapIn(name, symbols[0], problems),
      );
    },

    swapForFile(name, file) {
      const others = planOf(current()).symbols.filter((symbol) => symbol.name !== name);
      enqueue(
        'pictures',
        (task) => addPictures(others, [file], codec, task),
        ({ symbols, problems }) => swapIn(name, symbols[others.length], problems),
      );
    },

    reshuffle(card) {
      const { draft, project } = bench.getState();
      try {
        if (project) bench.change({ draft, project: reshuffleCard(project, card, host.newSeed()) });
      } catch (error) {
        bench.tell([noticeOf(error)]);
      }
    },

    openProject(file) {
      // One byte past the limit is enough for a refusal.
      const bytes = file.slice(0, LIMITS.projectBytes + 1);
      enqueue(
        'open',
        () => Promise.all([bytes.arrayBuffer(), stockOf('classic')]),
        ([buffer, stock]) => {
          try {
            const project = readProject(new Uint8Array(buffer));
            bench.change({ draft: draftOf(project, stock), project });
          } catch (error) {
            if (!(error instanceof PrintError)) throw error;
            bench.tell([{ ...error.problem, file: file.name }]);
          }
        },
      );
    },
  };
}
