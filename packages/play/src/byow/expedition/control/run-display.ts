import type { Direction } from '@sprout-arcade/byow-core';
import {
  replayOf,
  sceneCellAt,
  sceneOf,
  TERRAIN,
  viewOf,
  type Progress,
  type Run,
  type TerrainKind,
} from '@sprout-arcade/byow-core/expedition';
import type { Host } from '../../../host.js';
import { createDisplay, NOTHING_SHOWN, type Display } from '../../control/display.js';
import { openHeading } from '../../control/heading.js';
import { queueReplay, queueWalk } from '../../control/playback.js';
import type { Choices } from '../storage/choices.js';
import { openFieldGuide } from '../storage/field-guide.js';
import { openExpeditionSaves, type ExpeditionSaves } from '../storage/saves.js';
import { readRecords, type Records } from './records.js';
import type { ExpeditionEvent, ExpeditionState } from './state.js';

type Stored = Records & Pick<ExpeditionState, 'guide'>;

/** The run on screen, kept in step with what is stored. The menus around it are the controller's. */
export interface RunDisplay extends Display<Run['state'], ExpeditionEvent, ExpeditionState> {
  readonly saves: ExpeditionSaves;
  /** What the menus show of storage, as it is now. */
  readonly readStored: () => Stored;
  /** Makes a run the one in play. */
  readonly begin: (run: Run, event: 'started' | 'loaded' | 'caughtUp') => void;
  /** Stores and shows what the rules made of a key or click. False if they made nothing of it. */
  readonly accept: (progress: Progress) => boolean;
  /** Shows a run's summary, or with null the main menu. Nothing is stored. */
  readonly view: (run: Run | null, name?: string | null) => void;
  readonly replay: () => void;
  /** Takes up the run where another tab has played it on to, and says whether there was one. */
  readonly catchUp: () => boolean;
}

/** The events that the map shows well enough. They are too many for the log to hold. */
const UNLOGGED: readonly ExpeditionEvent['type'][] = ['moved', 'waited', 'bloomed', 'shoved'];

function isLogged(event: ExpeditionEvent): boolean {
  return !UNLOGGED.includes(event.type) && !('reason' in event && event.reason === 'blocked');
}

/** The heading that has the nearest creature in view, or with none in sight the present one. */
function headingToCreature(run: Run): Direction {
  const { hero, creatures } = viewOf(run);
  const [nearest] = creatures;
  if (!nearest) return run.heading;
  const [east, north] = [nearest.x - hero.x, nearest.y - hero.y];
  if (Math.abs(east) > Math.abs(north)) return east > 0 ? 'east' : 'west';
  return north > 0 ? 'north' : 'south';
}

/** The heading in which first person opens neither on a wall nor with its back to a creature. */
export function openHeadingOf(run: Run): Direction {
  const scene = sceneOf(run);
  return openHeading({ ...scene, heading: headingToCreature(run) }, (at) => {
    const kind = sceneCellAt(scene, at)?.terrain.kind ?? 'nothing';
    return !TERRAIN[kind as TerrainKind].isOpaque;
  });
}

const NO_RUN = { ...NOTHING_SHOWN, run: null, viewed: null, overlays: [], aimFocus: null } as const;

/** Opens a display with no run on it. */
export function createRunDisplay(
  host: Host,
  choices: Choices,
  isFirstPerson?: () => boolean,
): RunDisplay {
  /** News of the runs that were displaced, until it is shown. */
  const kept: ExpeditionEvent[] = [];
  const saves = openExpeditionSaves(host, ({ setup }) =>
    kept.push({ type: 'kept', seed: setup.seed }),
  );
  const guide = openFieldGuide(host);
  const readStored = (): Stored => ({ ...readRecords(host, saves), guide: guide.read() });
  const menus = {
    choices,
    digits: '',
    chapter: 'creatures',
    historyPage: { index: 0, runs: [] },
  } as const;
  const display = createDisplay<Run['state'], ExpeditionEvent, ExpeditionState>(
    { ...NO_RUN, ...menus, ...readStored(), afterColon: false, isClosed: false },
    ({ run }) => run?.state ?? null,
    isLogged,
  );
  const { store, show, setQueue, advance } = display;
  const onArrival = (run: Run): Run =>
    isFirstPerson?.() ? { ...run, heading: openHeadingOf(run) } : run;

  function begin(opened: Run, type: 'started' | 'loaded' | 'caughtUp'): void {
    const run = onArrival({ ...opened, aim: null });
    // Writing back a stage that was only caught up with could undo the other tab's next move.
    if (type !== 'caughtUp') saves.save(run);
    guide.learnFrom(run);
    setQueue(null);
    show({ ...NO_RUN, ...readStored(), run, shown: run.state, digits: '' }, [
      { type },
      ...kept.splice(0),
    ]);
  }

  /** Every action is stored at once, so that reloading the page is no undo. */
  function record(run: Run, before: Run): Partial<ExpeditionState> {
    const undoneEnding = before.state.ending && saves.history.nameOf(before);
    if (undoneEnding) saves.history.remove(undoneEnding);
    saves.autosave(run);
    return { guide: guide.learnFrom(run), ...(run.state.ending && readRecords(host, saves)) };
  }

  function accept({ beats, ...progress }: Progress): boolean {
    const { run: before, shown } = store.getState();
    if (!before || (progress.run === before && beats.length === 0)) return false;
    const events: ExpeditionEvent[] = beats.flatMap((beat) => beat.events);
    const { heading } = progress.run;
    const run = events.some(({ type }) => type === 'descended')
      ? onArrival(progress.run)
      : progress.run;
    if (heading !== before.heading) events.push({ type: 'turned', heading });
    const isChanged =
      run.log !== before.log || heading !== before.heading || run.showsAll !== before.showsAll;
    const stored = isChanged ? record(run, before) : {};
    const queue = beats.length > 1 ? queueWalk(beats) : null;
    setQueue(queue);
    const playback = queue && ({ kind: 'walk' } as const);
    show(
      { ...stored, run, shown: queue ? shown : run.state, playback, aimFocus: run.aim?.at ?? null },
      [...(queue ? [] : events), ...kept.splice(0)],
    );
    advance(0);
    return true;
  }

  function view(viewed: Run | null, name: string | null = null): void {
    const run = viewed && { ...viewed, aim: null };
    setQueue(null);
    show({ ...NO_RUN, ...readStored(), run, shown: run?.state ?? null, viewed: run && { name } });
  }

  function replay(): void {
    const { run } = store.getState();
    if (!run) return;
    setQueue(queueReplay(replayOf(run), run.log.length));
    show({ playback: { kind: 'replay', done: 0, total: run.log.length }, log: [] }, [
      { type: 'replaying' },
    ]);
    advance(0);
  }

  function catchUp(): boolean {
    const { run, viewed } = store.getState();
    const newer = run && !viewed && saves.findNewer(run);
    if (newer) begin(newer, 'caughtUp');
    return Boolean(newer);
  }

  return { ...display, saves, readStored, begin, accept, view, replay, catchUp };
}
