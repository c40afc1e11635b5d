import { RUN_SAVE_NAME, type Run } from '@sprout-arcade/byow-core/expedition';
import type { Host } from '../../../host.js';
import { openSlot } from '../../../slot.js';
import { openHistory, type History } from './history.js';
import { continuesRun, createRunFormat } from './run-format.js';

/** The run to continue, and the history. A run is only written over once it is stored elsewhere. */
export interface ExpeditionSaves {
  readonly history: History;
  /** The run to continue. One that cannot be read is set aside and reported. */
  readonly load: () => Run | null;
  /** Stores a run for Continue or, if it has ended, in the history. False, and reported, if refused. */
  readonly save: (run: Run) => boolean;
  /** Like `save`, but after a refusal it only remembers a run under way, so as not to complain at each step. */
  readonly autosave: (run: Run) => void;
  /** Keeps the run to continue in the history, for a caller that writes another there itself. */
  readonly makeRoom: (run: Run) => boolean;
  /** The stage that another tab or terminal has played a run on to, since it was saved here. */
  readonly findNewer: (run: Run) => Run | null;
}

/** Opens the stored expeditions. `onKept` is told of each displaced run that goes to the history. */
export function openExpeditionSaves(host: Host, onKept?: (run: Run) => void): ExpeditionSaves {
  const slot = openSlot(host, RUN_SAVE_NAME, createRunFormat());
  const history = openHistory(host);
  /** The run that storage has refused. It can be continued for as long as this visit lasts. */
  let unsaved: Run | null = null;
  /** The history at the last save. An earlier try at a world may begin just as this one does. */
  let knownNames: readonly string[] = [];

  function makeRoom(run: Run): boolean {
    const earlier = slot.peek();
    if (!earlier || earlier.log === '' || continuesRun(run, earlier)) return true;
    const isKept = history.keep(earlier);
    if (isKept) onKept?.(earlier);
    return isKept;
  }

  /** An ended run has nothing to continue, but Continue may hold some other run, which stays. */
  function storeEnded(run: Run): boolean {
    if (!history.keep(run)) return false;
    const earlier = slot.load();
    return earlier && continuesRun(run, earlier) ? slot.clear() : true;
  }

  function save(run: Run): boolean {
    const isStored = run.state.ending ? storeEnded(run) : makeRoom(run) && slot.save(run);
    unsaved = isStored ? null : run;
    if (isStored) history.removeStagesOf(run);
    knownNames = history.items().map(({ name }) => name);
    return isStored;
  }

  function findNewer(run: Run): Run | null {
    if (!slot.isOutdated()) return null;
    const kept = history
      .items()
      .filter(({ name, seed }) => seed === run.setup.seed && !knownNames.includes(name))
      .map(({ name }) => history.open(name))
      .flatMap((reading) => ('value' in reading ? reading.value : []));
    const stages = [slot.peek() ?? run, ...kept].filter((stage) => continuesRun(stage, run));
    const [latest] = stages.sort((a, b) => b.log.length - a.log.length);
    return latest && latest.log !== run.log ? latest : null;
  }

  return {
    history,
    load: () => unsaved ?? slot.load(),
    save,
    autosave(run) {
      if (unsaved && !run.state.ending) unsaved = run;
      else save(run);
    },
    makeRoom,
    findNewer,
  };
}
