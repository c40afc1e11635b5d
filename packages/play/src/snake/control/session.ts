import { startMatch, type Match } from '@sprout-arcade/snake-core/ways';
import type { Host } from '../../host.js';
import { createStore, type Store } from '../../store.js';
import { openScoreKeeper } from '../storage/score-keeper.js';
import { openSettings, type SnakeSettings } from '../storage/settings.js';
import { countdownNumber, COUNTDOWN_MS } from './countdown.js';
import { automaticSource, manualSource, replaySource, type MoveSource } from './move-source.js';
import { createPlayhead, type Advance } from './playhead.js';
import type { SnakePorts } from './ports.js';
import { ghostIn } from './race.js';
import { setupFor, STANDARD, type SnakeSetup } from './setup.js';
import { soundsOf } from './sounds.js';
import {
  isRunning,
  lengthOf,
  speedOf,
  stillScene,
  type ShownGame,
  type SnakeState,
  type Watched,
} from './state.js';

/** What a game may start with besides its setup. */
type Extras = Partial<Pick<ShownGame, 'race' | 'escape'>> & { readonly match?: Match };

/** The game on show, the source of its moves, and the scores. It knows nothing of intents. */
export interface Session extends Store<SnakeState> {
  readonly source: () => MoveSource;
  readonly update: (changes: Partial<SnakeState>) => void;
  readonly changeSettings: (changes: Partial<SnakeSettings>) => void;
  /** Takes up the scores that another tab or an import has stored. */
  readonly refresh: () => void;
  /** Leaves the present game for a new one. */
  readonly begin: (setup: SnakeSetup, phase: ShownGame['phase'], extras?: Extras) => void;
  /** Makes the moves that fall due. */
  readonly play: (elapsedMs: number) => void;
  /** Shows and sounds some moves. If the game has ended, it records the score. */
  readonly showMoves: (advance: Advance) => void;
  /** Shows where the source now stands, in silence. */
  readonly showStill: () => void;
  readonly pause: () => void;
  /** Shows a replay. The present game is suspended meanwhile. */
  readonly watch: (watched: Watched, changes: Partial<ShownGame>) => void;
  /** Returns from a replay, and says whether there was one. */
  readonly stopWatching: () => boolean;
  readonly dispose: () => void;
}

const NOTHING_SHOWN = {
  watched: null,
  race: null,
  ghost: null,
  escape: null,
  flashes: [],
} as const;

function newShownGame(source: MoveSource, setup: SnakeSetup, phase: ShownGame['phase']): ShownGame {
  const mode = setup.player === 'person' ? 'manual' : 'automatic';
  const blank = { meals: [], plan: null, flashedAt: 0, slowest: null, isRecord: false };
  return { ...stillScene(source.round()), ...NOTHING_SHOWN, ...blank, phase, mode, setup };
}

/** A session on the title screen, with the settings chosen last time. */
export function openSession(host: Host, ports: SnakePorts): Session {
  const settings = openSettings(host);
  const scores = openScoreKeeper(host);
  const playhead = createPlayhead();
  const firstSetup = setupFor('person', STANDARD, settings.current(), host);
  let source = manualSource(startMatch(firstSetup));
  /** The game to return to when a replay is left. */
  let suspended: { readonly source: MoveSource; readonly state: SnakeState } | null = null;
  let lastFlash = 0;

  const [store, setState] = createStore<SnakeState>({
    ...newShownGame(source, firstSetup, 'title'),
    ...scores.all(),
    settings: settings.current(),
    sheet: null,
    link: '',
    waitMs: 0,
    problem: null,
  });

  function update(changes: Partial<SnakeState>): void {
    // Asking for the plan may find that the worker has failed, which itself changes the state.
    const plan = source.plan?.() ?? null;
    const before = store.getState();
    const next = { ...before, ...changes, meals: source.meals(), plan };
    const ghost = ghostIn(next, { ...before, race: next.race, ghost: next.ghost });
    setState({ ...next, ghost, settings: settings.current() });
    const count = countdownNumber(next);
    if (count !== null && count !== countdownNumber(before)) ports.play('count');
  }

  /** A game may be left in any way, or closed while it is paused, so its score counts so far. */
  function keepScore(): void {
    const state = store.getState();
    if (state.mode === 'replay' || state.phase === 'over' || state.slowest === null) return;
    update({ isRecord: scores.record(state, state.slowest, source.record()), ...scores.all() });
  }

  function dispose(): void {
    keepScore();
    source.stop?.();
    suspended?.source.stop?.();
    suspended = null;
  }

  function pilot(match: Match, autopilot: SnakeSettings['autopilot']): MoveSource {
    return automaticSource(match, autopilot, ports.startPlanner(), {
      onPlan() {
        if (!store.getState().plan) update({});
      },
      onFailure() {
        stopWatching();
        keepScore();
        update({ phase: 'over' });
      },
    });
  }

  function begin(setup: SnakeSetup, phase: ShownGame['phase'], extras: Extras = {}): void {
    dispose();
    const { match = startMatch(setup), ...shown } = extras;
    source = setup.player === 'person' ? manualSource(match) : pilot(match, setup.player);
    playhead.reset();
    const game = { ...newShownGame(source, setup, phase), ...shown };
    update({ ...game, ...scores.all(), waitMs: COUNTDOWN_MS });
  }

  function show(changes: Advance['scene'] & Partial<ShownGame>): void {
    const state = store.getState();
    const { round } = changes;
    if (state.mode === 'replay') {
      const isOver = round.steps >= lengthOf(state);
      update(isOver ? { ...changes, ...stillScene(round), phase: 'over' } : changes);
      return;
    }
    const slowest = Math.min(state.slowest ?? Infinity, speedOf(state));
    if (round.status === 'playing') {
      update(round.steps > state.round.steps ? { ...changes, slowest } : changes);
      return;
    }
    source.stop?.();
    const isRecord = scores.record({ ...state, ...changes }, slowest, source.record());
    update({ ...changes, phase: 'over', slowest, isRecord, ...scores.all() });
  }

  function showMoves({ scene, events }: Advance): void {
    const { round } = scene;
    const before = store.getState();
    const flashes = events.map((event) => ({ ...event, id: ++lastFlash }));
    const turn = before.escape?.route[round.steps - 1 - before.escape.after];
    const hasStrayed = before.mode === 'manual' && turn !== round.snakes[0].direction;
    show({
      ...scene,
      ...(flashes.length > 0 && { flashes, flashedAt: round.steps }),
      ...(round !== before.round && hasStrayed && { escape: null }),
    });
    for (const sound of soundsOf(events, round)) ports.play(sound);
  }

  function pause(): void {
    const state = store.getState();
    if (!isRunning(state) && state.phase !== 'ready') return;
    // A paused autopilot or replay is there to be studied, so the snake snaps to whole cells.
    update({ ...(state.mode === 'manual' ? {} : stillScene(state.round)), phase: 'paused' });
    keepScore();
  }

  function watch(watched: Watched, changes: Partial<ShownGame>): void {
    pause();
    suspended ??= { source, state: store.getState() };
    source = replaySource(watched.playback);
    const shown = { ...NOTHING_SHOWN, ...stillScene(source.round()), watched, ...changes };
    update({ ...shown, mode: 'replay', sheet: null, problem: null });
  }

  function stopWatching(): boolean {
    if (!suspended) return false;
    const { state } = suspended;
    ({ source } = suspended);
    suspended = null;
    update({ ...state, ...scores.all(), flashes: [], sheet: null, problem: null });
    return true;
  }

  function play(elapsedMs: number): void {
    const state = store.getState();
    showMoves(playhead.advance(source, state, elapsedMs, speedOf(state)));
  }

  return {
    ...store,
    ...{ update, begin, play, showMoves, pause, watch, stopWatching, dispose },
    source: () => source,
    changeSettings: settings.change,
    refresh: () => update(scores.all()),
    showStill: () => show({ ...stillScene(source.round()), flashes: [] }),
  };
}
