import { withPaper, type Project, type TaskOptions } from '@sprout-arcade/dobble-print/maker';
import { createStore, type Store } from '@sprout-arcade/play';
import type { SavedWork } from '../storage/saved-work.js';
import { planOf, type Draft, type Work } from './draft.js';
import type { MakerHost } from './host.js';
import { createJobs, type Jobs } from './jobs.js';
import { noticeOf, type Notice } from './notice.js';
import { cardsOf } from './plan.js';
import type { LaidOut } from './tasks.js';

/** What the page shows. */
export interface EditorState extends Work {
  /** The last cards that there were, to show while the next are laid out. */
  readonly shown: Project | null;
  /** Why the draft could not be laid out. Unlike a notice, it goes when the draft changes. */
  readonly fault: Notice | null;
  readonly notices: readonly Notice[];
  readonly canUndo: boolean;
}

/** A way to get a draft's cards. */
type LayoutTask = (task: TaskOptions) => Promise<LaidOut>;

/** Holds the work: it saves each change, can undo it, and keeps the cards in step with the draft. */
export interface Editor extends Store<EditorState> {
  readonly jobs: Jobs;
  /** Makes a change that can be undone. Work with no project is laid out, by `layout` if given. */
  readonly change: (work: Work, layout?: LayoutTask) => void;
  /** Lays the cards out again after that was cancelled or failed. It is no step to undo. */
  readonly layOut: () => void;
  readonly undo: () => void;
  readonly notify: (notices: readonly Notice[]) => void;
  readonly dismiss: () => void;
}

const UNDO_STEPS = 30;

/** Lays out every card of a draft with a new seed. It is undefined if the draft makes no deck. */
function wholeLayout(host: MakerHost, draft: Draft): LayoutTask | undefined {
  const plan = planOf(draft);
  if (!plan.offer) return undefined;
  const { card, pair, cardCount } = draft;
  const recipe = { symbols: plan.symbols, cards: cardsOf(plan, cardCount), seed: host.newSeed() };
  return (task) => host.runTask('layOut', { ...recipe, card, pair }, task);
}

/** An editor of the saved work. It starts to lay the cards out if they are not saved too. */
export function createEditor(host: MakerHost, { work, save }: SavedWork): Editor {
  const jobs = createJobs();
  let past: readonly Work[] = [];
  const [store, setState] = createStore<EditorState>({
    ...work,
    shown: work.project,
    fault: null,
    notices: [],
    canUndo: false,
  });
  const update = (changes: Partial<EditorState>): void =>
    setState({ ...store.getState(), ...changes });

  function notify(news: readonly Notice[]): void {
    const all = [...store.getState().notices, ...news];
    update({ notices: [...new Map(all.map((each) => [JSON.stringify(each), each])).values()] });
  }

  function showAndSave(next: Work): void {
    const shown = next.project ?? store.getState().shown;
    update({ ...next, shown, fault: null, canUndo: past.length > 0 });
    save(next);
  }

  function layOut(layout = wholeLayout(host, store.getState().draft)): void {
    if (!layout) {
      update({ shown: null });
      return;
    }
    jobs
      .run('layout', async (task) => {
        const { project, problems } = await layout(task);
        const { draft } = store.getState();
        showAndSave({ draft, project: withPaper(project, draft.print) });
        notify(problems);
      })
      .catch((error: unknown) => update({ fault: noticeOf(error) }));
  }

  function moveTo(next: Work, layout?: LayoutTask): void {
    jobs.cancel('layout');
    showAndSave(next);
    if (!next.project) layOut(layout);
  }

  if (!work.project) layOut();
  return {
    ...store,
    jobs,
    notify,
    dismiss: () => update({ notices: [], fault: null }),
    layOut: () => moveTo({ draft: store.getState().draft, project: null }),
    change(next, layout) {
      const { draft, project } = store.getState();
      past = [...past, { draft, project }].slice(-UNDO_STEPS);
      moveTo(next, layout);
    },
    undo() {
      const last = past.at(-1);
      past = past.slice(0, -1);
      jobs.cancel();
      if (last) moveTo(last);
    },
  };
}
