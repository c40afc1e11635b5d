import {
  PrintError,
  withPaper,
  type Problem,
  type Project,
  type TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
import { createStore, type Store } from '@sprout-arcade/play';
import { host } from '../shell/host.js';
import { cardsOf, planOf, type Draft, type Work } from './draft.js';
import { inWorker } from './in-worker.js';
import { createJobs, type Jobs } from './jobs.js';
import type { SavedWork } from './saved-work.js';
import type { LaidOut } from './tasks.js';

/** Something to tell the user: the engine's problem, perhaps with one file, or one of the page's. */
export type Notice =
  (Problem & { readonly file?: string }) | { readonly code: 'no-pictures' | 'failed' };

/** What the page shows. */
export interface BenchState extends Work {
  /** The last cards that there were, to show while the next are laid out. */
  readonly shown: Project | null;
  /** Why the draft could not be laid out. Unlike a notice, it goes when the draft changes. */
  readonly fault: Notice | null;
  readonly notices: readonly Notice[];
  readonly canUndo: boolean;
}

type Arrange = (task: TaskOptions) => Promise<LaidOut>;

/** Holds the work: it saves each change, can undo it, and keeps the cards in step with the draft. */
export interface Workbench extends Store<BenchState> {
  readonly jobs: Jobs;
  /** Takes a step. Work without a project is laid out, afresh unless `arrange` is given. */
  readonly change: (work: Work, arrange?: Arrange) => void;
  readonly layOut: () => void;
  readonly undo: () => void;
  readonly tell: (notices: readonly Notice[]) => void;
  readonly dismiss: () => void;
}

const UNDO_STEPS = 30;

/** What to say of an error. */
export function noticeOf(error: unknown): Notice {
  if (error instanceof PrintError) return error.problem;
  console.error(error);
  return { code: 'failed' };
}

function afresh(draft: Draft): Arrange | undefined {
  const plan = planOf(draft);
  if (!plan.offer) return undefined;
  const { card, pair, cardCount } = draft;
  const recipe = { symbols: plan.symbols, cards: cardsOf(plan, cardCount), seed: host.newSeed() };
  return (task) => inWorker('layOut', { ...recipe, card, pair }, task);
}

/** A workbench with some work on it. */
export function createWorkbench({ work, save }: SavedWork): Workbench {
  const jobs = createJobs();
  let past: readonly Work[] = [];
  const [store, setState] = createStore<BenchState>({
    ...work,
    shown: work.project,
    fault: null,
    notices: [],
    canUndo: false,
  });
  const update = (changes: Partial<BenchState>): void =>
    setState({ ...store.getState(), ...changes });

  function tell(news: readonly Notice[]): void {
    const all = [...store.getState().notices, ...news];
    update({ notices: [...new Map(all.map((each) => [JSON.stringify(each), each])).values()] });
  }

  function keep(next: Work): void {
    const shown = next.project ?? store.getState().shown;
    update({ ...next, shown, fault: null, canUndo: past.length > 0 });
    save(next);
  }

  function layOut(arrange = afresh(store.getState().draft)): void {
    if (!arrange) {
      update({ shown: null });
      return;
    }
    jobs
      .run('layout', async (task) => {
        const { project, problems } = await arrange(task);
        const { draft } = store.getState();
        keep({ draft, project: withPaper(project, draft.print) });
        tell(problems);
      })
      .catch((error: unknown) => update({ fault: noticeOf(error) }));
  }

  function moveTo(next: Work, arrange?: Arrange): void {
    jobs.cancel('layout');
    keep(next);
    if (!next.project) layOut(arrange);
  }

  if (!work.project) layOut();
  return {
    ...store,
    jobs,
    tell,
    dismiss: () => update({ notices: [], fault: null }),
    layOut: () => moveTo({ draft: store.getState().draft, project: null }),
    change(next, arrange) {
      const { draft, project } = store.getState();
      past = [...past, { draft, project }].slice(-UNDO_STEPS);
      moveTo(next, arrange);
    },
    undo() {
      const last = past.at(-1);
      past = past.slice(0, -1);
      jobs.cancel();
      if (last) moveTo(last);
    },
  };
}
