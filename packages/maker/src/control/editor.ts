import { withPaper, type Project, type TaskOptions } from '@sprout-arcade/dobble-print/maker';
import { createStore, type Store } from '@sprout-arcade/play';
import type { NewerWork, SavedWork } from '../storage/saved-work.js';
import { packsOf, planOf, type Draft, type Work } from './draft.js';
import type { MakerHost } from './host.js';
import { createJobs, type Jobs } from './jobs.js';
import { noticeOf, type Notice } from './notice.js';
import { dealOf } from './plan.js';
import type { LaidOut } from './tasks.js';

/** What the page shows. */
export interface EditorState extends Work {
  /** The last cards that there were, to show while the next are laid out. */
  readonly shown: Project | null;
  /** Why the draft could not be laid out. Unlike a notice, it goes when the draft changes. */
  readonly fault: Notice | null;
  readonly notices: readonly Notice[];
  readonly canUndo: boolean;
  /** Whether the draft has no cards yet, and `goBack` can return to those that are shown. */
  readonly canGoBack: boolean;
}

/** A way to get a draft's cards. */
type LayoutTask = (task: TaskOptions) => Promise<LaidOut>;

/** Holds the work: it saves each change, can undo it, and keeps the cards in step with the draft. */
export interface Editor extends Store<EditorState> {
  readonly jobs: Jobs;
  /** Makes a change that can be undone. Work with no project is laid out. */
  readonly change: (work: Work) => void;
  /** Lays the cards out again after that was cancelled or failed. It is no step to undo. */
  readonly layOut: () => void;
  readonly undo: () => void;
  /** Stops every job. A change that waits for its cards is taken back, unless it added symbols. */
  readonly cancel: () => void;
  /** Returns to the cards that are shown, and to the draft that they were made from. */
  readonly goBack: () => void;
  /** Catches up with other tabs. */
  readonly refresh: () => Promise<void>;
  readonly notify: (notices: readonly Notice[]) => void;
  readonly dismiss: () => void;
}

const UNDO_STEPS = 30;

/** Lays out every card of a draft with a new seed. It is undefined if the draft makes no deck. */
function wholeLayout(host: MakerHost, draft: Draft): LayoutTask | undefined {
  const plan = planOf(draft);
  if (!plan.offer) return undefined;
  const { card, pair, cardCount, deal } = draft;
  const recipe = { ...dealOf(plan, cardCount, deal), symbols: plan.symbols, seed: host.newSeed() };
  const packs = packsOf(draft, plan) ?? 1;
  return (task) => host.runTask('layOut', { ...recipe, card, pair, packs }, task);
}

/** An editor of the saved work. It starts to lay the cards out if they are not saved too. */
export function createEditor(host: MakerHost, { work, save, refresh, listen }: SavedWork): Editor {
  const jobs = createJobs();
  let past: readonly Work[] = [];
  const [store, setState] = createStore<EditorState>({
    ...work,
    shown: work.project,
    fault: null,
    notices: [],
    canUndo: false,
    canGoBack: false,
  });
  const update = (changes: Partial<EditorState>): void =>
    setState({ ...store.getState(), ...changes });

  function notify(news: readonly Notice[]): void {
    const all = [...store.getState().notices, ...news];
    update({ notices: [...new Map(all.map((each) => [JSON.stringify(each), each])).values()] });
  }

  /** While the draft has no cards, the work that the shown ones belong to, on the paper chosen since. */
  function earlierWork(): Work | null {
    const { draft, project, shown } = store.getState();
    const earlier = past.findLast((each) => each.project);
    if (project || !shown || earlier?.project !== shown) return null;
    const { print } = draft;
    return { draft: { ...earlier.draft, print }, project: withPaper(shown, print) };
  }

  /** The earlier work, if returning to it would lose none of the user's pictures or words. */
  function fallback(): Work | null {
    const earlier = earlierWork();
    const symbols = new Set(earlier?.draft.own);
    return store.getState().draft.own.every((symbol) => symbols.has(symbol)) ? earlier : null;
  }

  function show(next: Work): void {
    const earlierCards = planOf(next.draft).offer ? store.getState().shown : null;
    update({ ...next, shown: next.project ?? earlierCards, fault: null, canUndo: past.length > 0 });
    update({ canGoBack: earlierWork() !== null });
  }

  function showAndSave(next: Work): void {
    show(next);
    // The stored cards stay until there are new ones, since the layout may fail or never end.
    save(fallback() ?? next);
  }

  function layOut(): void {
    const layout = wholeLayout(host, store.getState().draft);
    if (!layout) return;
    jobs
      .run('layout', async (task) => {
        const { project, problems } = await layout(task);
        task.signal.throwIfAborted();
        const { draft } = store.getState();
        showAndSave({ draft, project: withPaper(project, draft.print) });
        notify(problems);
      })
      .catch((error: unknown) => update({ fault: noticeOf(error) }));
  }

  function moveTo(next: Work): void {
    jobs.cancel('layout');
    showAndSave(next);
    if (!next.project) layOut();
  }

  function change(next: Work): void {
    const { draft, project } = store.getState();
    past = [...past, { draft, project }].slice(-UNDO_STEPS);
    moveTo(next);
  }

  function cancel(): void {
    const earlier = jobs.getState().some(({ kind }) => kind === 'layout') && fallback();
    jobs.cancel();
    if (!earlier) return;
    past = past.slice(
      0,
      past.findLastIndex((each) => each.project),
    );
    moveTo(earlier);
  }

  function takeUp({ work: newer, lastChange }: NewerWork): void {
    const { draft, project } = store.getState();
    // This tab's steps lead back to older work than the other's. Only what is stored nowhere is kept.
    past = lastChange === 'unsaved' ? [{ draft, project }] : [];
    jobs.cancel('layout');
    show(newer);
    notify([{ code: lastChange === 'saved' ? 'caught-up' : 'outdated' }]);
  }

  listen(takeUp);
  if (!work.project) layOut();
  return {
    ...store,
    jobs,
    notify,
    dismiss: () => update({ notices: [], fault: null }),
    layOut: () => moveTo({ draft: store.getState().draft, project: null }),
    change,
    cancel,
    refresh,
    goBack() {
      const earlier = earlierWork();
      if (earlier) change(earlier);
    },
    undo() {
      const last = past.at(-1);
      past = past.slice(0, -1);
      jobs.cancel();
      if (last) moveTo(last);
    },
  };
}
