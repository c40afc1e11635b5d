import {
  createAutopilot,
  createGame,
  seededApples,
  STANDARD_BOARD,
  step,
  viewOf,
  type Autopilot,
  type Direction,
  type Game,
} from '@sprout-arcade/snake-core';
import type { Host } from '../host.js';
import { findIntent } from '../keys.js';
import { createStore, type Store } from '../store.js';
import { createTicker } from '../ticker.js';
import { activeKeys } from './keys.js';
import { DEFAULT_SPEED, openSettings, shiftSpeed } from './speed.js';
import { stillScene, type Mode, type SnakeIntent, type SnakeState } from './state.js';
import { queueTurn } from './turn-queue.js';

/** Sprouthon, for any front end that can pass on keys and the time. */
export interface SnakeController extends Store<SnakeState> {
  /** Acts on an intent. One that makes no sense just now is ignored. */
  readonly send: (intent: SnakeIntent) => void;
  /** Acts on a key, and says whether it was one of the game's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass, and makes the moves that fall due. */
  readonly advance: (elapsedMs: number) => void;
}

/** A controller on the title screen, at the speed chosen last time. */
export function createSnakeController(host: Host): SnakeController {
  const settings = openSettings(host);
  const ticker = createTicker();
  let placeApple = seededApples(host.newSeed());
  let autopilot: Autopilot | null = null;
  let turns: readonly Direction[] = [];

  const [store, setState] = createStore<SnakeState>({
    ...stillScene(createGame(STANDARD_BOARD, placeApple)),
    phase: 'title',
    mode: 'manual',
    speed: settings.load()?.speed ?? DEFAULT_SPEED,
  });
  const update = (changes: Partial<SnakeState>): void =>
    setState({ ...store.getState(), ...changes });

  function start(mode: Mode): void {
    let { game } = store.getState();
    // The title screen already shows a new game, and its apple should not jump.
    if (store.getState().phase !== 'title') {
      placeApple = seededApples(host.newSeed());
      game = createGame(STANDARD_BOARD, placeApple);
    }
    autopilot = mode === 'automatic' ? createAutopilot('shortcut', game.board) : null;
    turns = [];
    ticker.reset();
    update({ ...stillScene(game), phase: 'playing', mode });
  }

  function setSpeed(speed: number): void {
    update({ speed });
    settings.save({ speed });
  }

  function send(intent: SnakeIntent): void {
    const { phase, game, speed } = store.getState();
    switch (intent.type) {
      case 'start':
        start(intent.mode);
        break;
      case 'shift-speed':
        setSpeed(shiftSpeed(speed, intent.notches));
        break;
      case 'turn':
        if (phase === 'playing') turns = queueTurn(game, turns, intent.direction);
        break;
      case 'pause':
        if (phase === 'playing') update({ phase: 'paused' });
        break;
      case 'resume':
        if (phase === 'paused') update({ phase: 'playing' });
    }
  }

  function press(key: string): boolean {
    const intent = findIntent(activeKeys(store.getState()), key);
    if (intent) send(intent);
    return intent !== undefined;
  }

  function nextDirection(game: Game): Direction {
    if (autopilot) return autopilot(viewOf(game));
    const [direction = game.direction, ...later] = turns;
    turns = later;
    return direction;
  }

  function advance(elapsedMs: number): void {
    const state = store.getState();
    if (state.phase !== 'playing') return;
    let { game, previous } = state;
    let due = ticker.advance(elapsedMs, state.speed);
    while (due-- > 0 && game.status === 'playing') {
      previous = game;
      game = step(game, nextDirection(game), placeApple);
    }
    if (game.status === 'playing') update({ game, previous, progress: ticker.progress() });
    else update({ ...stillScene(game), phase: 'over' });
  }

  return { ...store, send, press, advance };
}
