import { createTimeline, type ReplayReading } from '@sprout-arcade/snake-core';
import type { Host } from '../host.js';
import { findIntent } from '../keys.js';
import { createStore, type Store } from '../store.js';
import { countDown, COUNTDOWN_MS } from './countdown.js';
import { contestOf } from './high-scores.js';
import { activeKeys } from './keys.js';
import { openMemory } from './memory.js';
import type { StartPlanner } from './pilot.js';
import { createPlayhead } from './playhead.js';
import { replayFileOf, type ReplayFile } from './replay-file.js';
import { automaticRun, manualRun, replayRun, type Run } from './run.js';
import { skipTarget } from './scrubbing.js';
import { boardOf, shiftSpeed, type Settings } from './settings.js';
import { hasLawnOf, setupFor, type Setup } from './setup.js';
import { soundOf, type SnakeSound } from './sounds.js';
import {
  isPiloted,
  isRunning,
  speedOf,
  stillScene,
  type Scene,
  type Showing,
  type SnakeIntent,
  type SnakeState,
} from './state.js';

/** What only a front end can do. */
export interface SnakePorts {
  readonly startPlanner: StartPlanner;
  readonly play: (sound: SnakeSound) => void;
  readonly save: (file: ReplayFile) => void;
}

/** Sprouthon, for any front end that can pass on keys and the time. */
export interface SnakeController extends Store<SnakeState> {
  /** Acts on an intent. One that makes no sense just now is ignored. */
  readonly send: (intent: SnakeIntent) => void;
  /** Acts on a key, and says whether it was one of the game's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass, and makes the moves that fall due. */
  readonly advance: (elapsedMs: number) => void;
  /** Plays a replay, or shows why it was refused. The present game waits behind it. */
  readonly openReplay: (reading: ReplayReading) => void;
  /** Ends the autopilot's worker. */
  readonly dispose: () => void;
}

function opening(run: Run, setup: Setup, phase: Showing['phase']): Showing {
  const mode = setup.player === 'person' ? 'manual' : 'automatic';
  const blank = { meals: [], plan: null, length: 0, slowest: null, isRecord: false };
  return { ...stillScene(run.game()), ...blank, phase, mode, setup };
}

/** A controller on the title screen, with the settings chosen last time. */
export function createSnakeController(host: Host, ports: SnakePorts): SnakeController {
  const memory = openMemory(host);
  const playhead = createPlayhead();
  const firstSetup = setupFor('person', memory.settings(), host);
  let run = manualRun(firstSetup);
  /** The game that waits behind a replay. */
  let behind: { readonly run: Run; readonly state: SnakeState } | null = null;

  const [store, setState] = createStore<SnakeState>({
    ...opening(run, firstSetup, 'title'),
    settings: memory.settings(),
    scores: memory.scores(),
    sheet: null,
    waitMs: 0,
    problem: null,
  });

  function update(changes: Partial<SnakeState>): void {
    const before = store.getState();
    const plan = run.plan?.() ?? null;
    setState({ ...before, ...changes, meals: run.meals(), plan, settings: memory.settings() });
    const sound = soundOf(before, store.getState());
    if (sound) ports.play(sound);
  }

  function dispose(): void {
    run.stop?.();
    behind?.run.stop?.();
    behind = null;
  }

  function begin(setup: Setup, phase: Showing['phase']): void {
    dispose();
    const { player, size, seed } = setup;
    run =
      player === 'person'
        ? manualRun(setup)
        : automaticRun({ autopilot: player, board: boardOf(size), seed }, ports.startPlanner, {
            onReply() {
              if (!store.getState().plan) update({});
            },
            onFailure() {
              leaveReplay();
              update({ phase: 'over' });
            },
          });
    playhead.reset();
    update({ ...opening(run, setup, phase), scores: memory.scores(), waitMs: COUNTDOWN_MS });
  }

  function start(player: Setup['player'], countsDown = false): void {
    const { phase, setup, settings } = store.getState();
    // The title screen already shows a new game, and its apple should not jump.
    const newSeed = phase === 'title' ? () => setup.seed : host.newSeed;
    const first = countsDown && player === 'person' ? 'countdown' : 'playing';
    begin(setupFor(player, settings, { now: host.now, newSeed }), first);
  }

  function showTitle(): void {
    begin(setupFor('person', memory.settings(), host), 'title');
  }

  /** Brings the game on show into line with the settings. One under way keeps its lawn and seed. */
  function applySettings(): void {
    update({});
    const state = store.getState();
    const { phase, setup, settings } = state;
    if (isPiloted(state) && setup.player !== settings.autopilot) {
      begin({ ...setup, player: settings.autopilot }, phase);
    } else if (phase === 'title' && !hasLawnOf(setup, settings)) {
      showTitle();
    }
  }

  function choose(changes: Partial<Settings>): void {
    memory.choose(changes);
    applySettings();
  }

  /** Shows where the run has come to, and ends the game if that is its end. */
  function arrive(scene: Scene): void {
    const state = store.getState();
    const { status, steps, scoreboard } = scene.game;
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
    run.stop?.();
    const contest = contestOf(state.setup, slowest);
    const isRecord = memory.enter({ ...contest, score: scoreboard.score, steps });
    update({ ...scene, phase: 'over', slowest, isRecord, scores: memory.scores() });
  }

  function pause(): void {
    const state = store.getState();
    if (!isRunning(state)) return;
    // A watcher studies the pause, so the snake must stand on its squares.
    update({ ...(state.mode === 'manual' ? {} : stillScene(state.game)), phase: 'paused' });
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
    if (phase === 'paused' && mode !== 'manual' && run.move()) arrive(stillScene(run.game()));
  }

  function seek(move: number): void {
    if (!run.seek) return;
    update({ phase: 'paused' });
    run.seek(move);
    arrive(stillScene(run.game()));
  }

  function openReplay(reading: ReplayReading): void {
    pause();
    if (!reading.ok) {
      update({ problem: reading.problem });
      return;
    }
    behind ??= { run, state: store.getState() };
    run = replayRun(reading.timeline);
    const { length } = reading.timeline.replay.moves;
    update({ ...stillScene(run.game()), mode: 'replay', phase: 'playing', length, problem: null });
  }

  function leaveReplay(): void {
    if (!behind) return;
    const { state } = behind;
    pause();
    ({ run } = behind);
    behind = null;
    update({ ...state, problem: null });
  }

  function saveReplay(): void {
    const file = replayFileOf(run.replay(), host.now());
    if ('code' in file) update({ problem: file });
    else ports.save(file);
  }

  function leave(): void {
    if (behind) leaveReplay();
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
        if (isRunning(state)) run.turn?.(intent.direction);
        break;
      case 'shift-speed':
        choose({ [`${state.mode}Speed`]: shiftSpeed(speedOf(state), intent.notches) });
        break;
      case 'choose':
        choose(intent.changes);
        break;
      case 'show':
        pause();
        update({ sheet: intent.sheet, scores: memory.scores() });
        break;
      case 'seek':
        seek(intent.move);
        break;
      case 'skip':
        seek(skipTarget(state, intent));
        break;
      case 'watch-replay':
        openReplay({ ok: true, timeline: createTimeline(run.replay()) });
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
    if (state.phase === 'playing') arrive(playhead.advance(run, state, elapsedMs, speedOf(state)));
    if (state.phase !== 'countdown') return;
    const waitMs = countDown(state.waitMs, elapsedMs);
    update({ waitMs, phase: waitMs > 0 ? 'countdown' : 'playing' });
  }

  return { ...store, send, press, advance, openReplay, dispose };
}
