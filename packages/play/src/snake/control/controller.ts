import { createTimeline, type ReplayReading } from '@sprout-arcade/snake-core';
import type { Host } from '../../host.js';
import { findIntent } from '../../keys.js';
import { createStore, type Store } from '../../store.js';
import { replayFileOf } from '../storage/replay-file.js';
import { openScoreKeeper } from '../storage/score-keeper.js';
import { boardOf, openSettings, shiftSpeed, type SnakeSettings } from '../storage/settings.js';
import { countDown, COUNTDOWN_MS } from './countdown.js';
import { activeKeys } from './keys.js';
import { automaticSource, manualSource, replaySource, type MoveSource } from './move-source.js';
import { createPlayhead } from './playhead.js';
import type { SnakePorts } from './ports.js';
import { skipTarget } from './scrubbing.js';
import { matchesSettings, setupFor, type SnakeSetup } from './setup.js';
import { soundOf } from './sounds.js';
import {
  isPiloted,
  isRunning,
  speedOf,
  stillScene,
  type SnakeScene,
  type ShownGame,
  type SnakeIntent,
  type SnakeState,
} from './state.js';

/** Sprouthon, for any front end that can pass on keys and the time. */
export interface SnakeController extends Store<SnakeState> {
  /** Acts on an intent. One that makes no sense just now is ignored. */
  readonly send: (intent: SnakeIntent) => void;
  /** Acts on a key, and says whether it was one of the game's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass, and makes the moves that fall due. */
  readonly advance: (elapsedMs: number) => void;
  /** Plays a replay, or shows why it was refused. The present game is suspended meanwhile. */
  readonly openReplay: (reading: ReplayReading) => void;
  /** Ends the autopilot's worker, and keeps the score if it is a record. */
  readonly dispose: () => void;
}

function newShownGame(source: MoveSource, setup: SnakeSetup, phase: ShownGame['phase']): ShownGame {
  const mode = setup.player === 'person' ? 'manual' : 'automatic';
  const blank = { meals: [], plan: null, length: 0, slowest: null, isRecord: false };
  return { ...stillScene(source.game()), ...blank, phase, mode, setup };
}

/** A controller on the title screen, with the settings chosen last time. */
export function createSnakeController(host: Host, ports: SnakePorts): SnakeController {
  const settings = openSettings(host);
  const scores = openScoreKeeper(host);
  const playhead = createPlayhead();
  const firstSetup = setupFor('person', settings.current(), host);
  let source = manualSource(firstSetup);
  /** The game to return to when a replay is left. */
  let suspended: { readonly source: MoveSource; readonly state: SnakeState } | null = null;

  const [store, setState] = createStore<SnakeState>({
    ...newShownGame(source, firstSetup, 'title'),
    settings: settings.current(),
    scores: scores.all(),
    sheet: null,
    waitMs: 0,
    problem: null,
  });

  function update(changes: Partial<SnakeState>): void {
    // Asking for the plan may find that the worker has failed, which itself changes the state.
    const plan = source.plan?.() ?? null;
    const before = store.getState();
    setState({ ...before, ...changes, meals: source.meals(), plan, settings: settings.current() });
    const sound = soundOf(before, store.getState());
    if (sound) ports.play(sound);
  }

  /** A game may be left in any way, or closed while it is paused, so its score counts so far. */
  function keepScore(): void {
    const state = store.getState();
    if (state.mode === 'replay' || state.phase === 'over' || state.slowest === null) return;
    update({ isRecord: scores.record(state, state.slowest), scores: scores.all() });
  }

  function dispose(): void {
    keepScore();
    source.stop?.();
    suspended?.source.stop?.();
    suspended = null;
  }

  function begin(setup: SnakeSetup, phase: ShownGame['phase']): void {
    dispose();
    const { player, size, seed } = setup;
    source =
      player === 'person'
        ? manualSource(setup)
        : automaticSource({ autopilot: player, board: boardOf(size), seed }, ports.startPlanner(), {
            onPlan() {
              if (!store.getState().plan) update({});
            },
            onFailure() {
              leaveReplay();
              keepScore();
              update({ phase: 'over' });
            },
          });
    playhead.reset();
    update({ ...newShownGame(source, setup, phase), scores: scores.all(), waitMs: COUNTDOWN_MS });
  }

  function start(player: SnakeSetup['player'], countsDown = false): void {
    const { phase, setup } = store.getState();
    // The title screen already shows a new game, and its apple should not jump.
    const newSeed = phase === 'title' ? () => setup.seed : host.newSeed;
    const first = countsDown && player === 'person' ? 'countdown' : 'playing';
    begin(setupFor(player, settings.current(), { now: host.now, newSeed }), first);
  }

  function showTitle(): void {
    begin(setupFor('person', settings.current(), host), 'title');
  }

  /** Brings the game on show into line with the settings. One under way keeps its board and seed. */
  function applySettings(): void {
    update({});
    const state = store.getState();
    const { phase, setup, settings: chosen } = state;
    if (isPiloted(state) && setup.player !== chosen.autopilot) {
      begin({ ...setup, player: chosen.autopilot }, phase);
    } else if (phase === 'title' && !matchesSettings(setup, chosen)) {
      showTitle();
    }
  }

  function choose(changes: Partial<SnakeSettings>): void {
    settings.change(changes);
    applySettings();
  }

  /** Shows the scene after some moves. If the game has ended, it records the score. */
  function showScene(scene: SnakeScene): void {
    const state = store.getState();
    const { status, steps } = scene.game;
    if (state.mode === 'replay') {
      update(steps < state.length ? scene : { ...stillScene(scene.game), phase: 'over' });
      return;
    }
    const hasMoved = steps > state.game.steps;
    const slowest = Math.min(state.slowest ?? Infinity, speedOf(state));
    if (status === 'playing') {
      update(hasMoved ? { ...scene, slowest } : scene);
      return;
    }
    source.stop?.();
    const isRecord = scores.record({ ...state, ...scene }, slowest);
    update({ ...scene, phase: 'over', slowest, isRecord, scores: scores.all() });
  }

  function pause(): void {
    const state = store.getState();
    if (!isRunning(state)) return;
    // A paused autopilot or replay is there to be studied, so the snake snaps to whole cells.
    update({ ...(state.mode === 'manual' ? {} : stillScene(state.game)), phase: 'paused' });
    keepScore();
  }

  function resume(): void {
    const { phase, mode } = store.getState();
    if (mode === 'replay' && phase === 'over') seek(0);
    if (store.getState().phase !== 'paused') return;
    update(mode === 'manual' ? { phase: 'countdown', waitMs: COUNTDOWN_MS } : { phase: 'playing' });
  }

  function stepOnce(): void {
    pause();
    const { phase, mode } = store.getState();
    if (phase === 'paused' && mode !== 'manual' && source.move())
      showScene(stillScene(source.game()));
  }

  function seek(move: number): void {
    if (!source.seek) return;
    update({ phase: 'paused' });
    source.seek(move);
    showScene(stillScene(source.game()));
  }

  function openReplay(reading: ReplayReading, seed: number | null = null): void {
    pause();
    if (!reading.ok) {
      update({ problem: reading.problem });
      return;
    }
    suspended ??= { source, state: store.getState() };
    source = replaySource(reading.timeline, seed);
    const { length } = reading.timeline.replay.moves;
    const scene = stillScene(source.game());
    update({ ...scene, mode: 'replay', phase: 'playing', length, problem: null });
  }

  function leaveReplay(): void {
    if (!suspended) return;
    const { state } = suspended;
    pause();
    ({ source } = suspended);
    suspended = null;
    update({ ...state, problem: null });
  }

  function saveReplay(): void {
    const file = replayFileOf(source.replay(), source.seed, host.now());
    if ('code' in file) update({ problem: file });
    else ports.save(file);
  }

  function leave(): void {
    if (suspended) leaveReplay();
    else showTitle();
    applySettings();
  }

  const actions = { pause, resume, leave, step: stepOnce, 'save-replay': saveReplay };

  function send(intent: SnakeIntent): void {
    if (store.getState().problem) update({ problem: null });
    const state = store.getState();
    switch (intent.type) {
      case 'start':
        start(intent.mode === 'manual' ? 'person' : state.settings.autopilot, intent.countsDown);
        break;
      case 'turn':
        if (isRunning(state)) source.turn?.(intent.direction);
        break;
      case 'shift-speed':
        choose({ [`${state.mode}Speed`]: shiftSpeed(speedOf(state), intent.notches) });
        break;
      case 'choose':
        choose(intent.changes);
        break;
      case 'show':
        pause();
        update({ sheet: intent.sheet, scores: scores.all() });
        break;
      case 'seek':
        seek(intent.move);
        break;
      case 'skip':
        seek(skipTarget(state, intent));
        break;
      case 'watch-replay':
        openReplay({ ok: true, timeline: createTimeline(source.replay()) }, source.seed);
        break;
      default:
        actions[intent.type]();
    }
  }

  function press(key: string): boolean {
    const intent = findIntent(activeKeys(store.getState()), key);
    if (intent) send(intent);
    return intent !== undefined;
  }

  function advance(elapsedMs: number): void {
    const state = store.getState();
    if (state.phase === 'playing')
      showScene(playhead.advance(source, state, elapsedMs, speedOf(state)));
    if (state.phase !== 'countdown') return;
    const waitMs = countDown(state.waitMs, elapsedMs);
    update({ waitMs, phase: waitMs > 0 ? 'countdown' : 'playing' });
  }

  return { ...store, send, press, advance, openReplay, dispose };
}
