import type { MessageKey } from '@sprout-arcade/locales';
import type { snakeMessages } from '@sprout-arcade/locales/snake';
import { AUTOPILOT_NAMES, Direction } from '@sprout-arcade/snake-core';
import { GARDENS } from '@sprout-arcade/snake-core/ways';
import type { KeyBinding } from '../../keys.js';
import { DEFAULT_SETTINGS, type SnakeSettings } from '../storage/settings.js';
import {
  hasTwoPlayers,
  isPiloted,
  isPuzzle,
  isRunning,
  isSteering,
  lengthOf,
  type SnakeIntent,
  type SnakeState,
} from './state.js';
import { canLearn, raceOnOffer } from './watching.js';

/** A row of Sprouthon's key table. */
export type SnakeKey = KeyBinding<SnakeIntent, MessageKey<typeof snakeMessages>>;

function key(label: SnakeKey['label'], intent: SnakeIntent, ...keys: string[]): SnakeKey {
  return { keys, intent, label };
}

// No other key is W, A, S or D: a turn pressed just after a crash must do nothing.
const PAUSE = key('action.pause', { type: 'pause' }, ' ', 'p');
const RESUME = key('action.resume', { type: 'resume' }, ' ', 'p');
const OPTIONS = key('action.options', { type: 'show', sheet: 'options' }, 'o');
const SCORES = key('action.scores', { type: 'show', sheet: 'scores' }, 'h');
const REPLAY = key('action.replay', { type: 'watch-replay' }, 'v');
const SAVE = key('action.save', { type: 'save-replay' }, 'k');
const STEP = key('action.step', { type: 'step' }, '.');
const LEAVE = key('action.leave', { type: 'leave' }, 'l');
const WAYS = key('action.ways', { type: 'show', sheet: 'ways' }, 'm');
const GARDEN_LIST = key('way.garden', { type: 'show', sheet: 'gardens' }, 'g');
const RACE = key('action.race', { type: 'show', sheet: 'race' }, 'b');
const RACE_REPLAY = key('action.race', { type: 'race-replay' }, 'b');
const SHARE = key('action.share', { type: 'show', sheet: 'share' }, 'j');
const LEARN = key('action.learn', { type: 'learn' }, 'i');
const TAKE_OVER = key('action.takeOver', { type: 'take-over' }, 't');
const UNDO = key('action.undo', { type: 'undo' }, 'u', 'Backspace');

const PLAY = key('action.play', { type: 'start', mode: 'manual' }, 'x');
const WATCH = key('action.watch', { type: 'start', mode: 'automatic' }, 'c');
const AGAIN: SnakeKey = { ...PLAY, label: 'action.again' };
const RESTART: SnakeKey = { ...PLAY, label: 'action.restart' };

const TURNS = [
  [Direction.UP, 'ArrowUp', 'w'],
  [Direction.LEFT, 'ArrowLeft', 'a'],
  [Direction.DOWN, 'ArrowDown', 's'],
  [Direction.RIGHT, 'ArrowRight', 'd'],
] as const;

const STEER = TURNS.map(([direction, ...keys]) =>
  key('action.steer', { type: 'turn', direction }, ...keys),
);

/** The snake that starts on the left has the keys on the left. */
const STEER_TWO = [
  ...TURNS.map(([direction, , letter]) => key('snake.0', { type: 'turn', direction }, letter)),
  ...TURNS.map(([direction, arrow]) =>
    key('snake.1', { type: 'turn', direction, snake: 1 }, arrow),
  ),
];

function gardenKey(garden: string): SnakeKey {
  const choice = { way: 'garden', garden } as const;
  return key('action.next', { type: 'start', mode: 'manual', choice }, 'n');
}

// On many layouts = is the + key without Shift.
const SPEED = [
  { ...key('action.speed', { type: 'shift-speed', notches: -1 }, '-'), caption: '−' },
  { ...key('action.speed', { type: 'shift-speed', notches: 1 }, '+', '='), caption: '+' },
];

const SCRUB = [
  key('action.skipMove', { type: 'skip', unit: 'move', by: -1 }, 'ArrowLeft'),
  key('action.skipMove', { type: 'skip', unit: 'move', by: 1 }, 'ArrowRight'),
  key('action.skipApple', { type: 'skip', unit: 'apple', by: -1 }, 'ArrowUp'),
  key('action.skipApple', { type: 'skip', unit: 'apple', by: 1 }, 'ArrowDown'),
  key('action.skipGame', { type: 'skip', unit: 'game', by: -1 }, 'Home'),
  key('action.skipGame', { type: 'skip', unit: 'game', by: 1 }, 'End'),
];

/** A digit goes that many tenths of the way through a replay. */
function tenths(length: number): SnakeKey[] {
  return Array.from({ length: 10 }, (_, digit) => ({
    ...key('action.jump', { type: 'seek', move: (length * digit) / 10 }, String(digit)),
    caption: '0–9',
  }));
}

function autopilotKeys({ showRoute, showCycle }: SnakeSettings): SnakeKey[] {
  return [
    STEP,
    key('action.route', { type: 'choose', changes: { showRoute: !showRoute } }, 'r'),
    key('action.cycle', { type: 'choose', changes: { showCycle: !showCycle } }, 'y'),
    ...AUTOPILOT_NAMES.map((autopilot, index) =>
      key('action.pilots', { type: 'choose', changes: { autopilot } }, String(index + 1)),
    ),
  ];
}

/** Every key, for help. */
export const SNAKE_KEYS: readonly SnakeKey[] = [
  ...[PLAY, WATCH, WAYS, ...STEER, PAUSE, ...SPEED, OPTIONS, SCORES],
  ...[GARDEN_LIST, gardenKey(''), UNDO, RACE, LEARN, TAKE_OVER],
  ...[...autopilotKeys(DEFAULT_SETTINGS), REPLAY, SHARE, SAVE, ...SCRUB, ...tenths(0), LEAVE],
];

/** What the replay on show offers besides watching it: to race it, or to take over. */
export function replayChoices(state: SnakeState): SnakeKey[] {
  if (state.escape) return state.watched ? [TAKE_OVER] : [];
  return raceOnOffer(state) ? [RACE_REPLAY] : [];
}

function mainChoices(state: SnakeState): SnakeKey[] {
  const { phase, mode, round, setup } = state;
  if (phase === 'paused') return [RESUME, RESTART];
  if (mode !== 'manual') return [PLAY, WATCH];
  if (canLearn(state)) return [AGAIN, LEARN];
  const isCleared = setup.garden !== undefined && round.status === 'won';
  const next = GARDENS[GARDENS.findIndex(({ id }) => id === setup.garden) + 1];
  return isCleared && next ? [gardenKey(next.id), AGAIN] : [AGAIN];
}

/** What the card over the board offers: its main choices, the first foremost, and its lesser ones. */
export function choicesOf(
  state: SnakeState,
): Record<'main' | 'sheets' | 'replays', readonly SnakeKey[]> {
  const { phase, mode, setup, race } = state;
  if (mode === 'replay') {
    const main: SnakeKey[] = [...replayChoices(state), { ...RESUME, label: 'action.view' }];
    return { main, sheets: [LEAVE], replays: [] };
  }
  if (phase === 'title')
    return { main: [PLAY, WAYS, WATCH], sheets: [OPTIONS, SCORES], replays: [] };
  const main = mainChoices(state);
  const isUsual = setup.way === 'standard' && !race;
  const others = setup.garden === undefined ? [WAYS, SCORES] : [GARDEN_LIST, RACE];
  const sheets = [...others, isUsual ? WATCH : LEAVE].filter((choice) => !main.includes(choice));
  return { main, sheets, replays: [REPLAY, SHARE, SAVE] };
}

/** The keys to hint at just now. X and C are not among them in play, where a slip would end the game. */
export function activeKeys(state: SnakeState): readonly SnakeKey[] {
  const { mode, phase, settings } = state;
  const toggle = isRunning(state) ? PAUSE : RESUME;
  if (mode === 'replay' && phase !== 'title') {
    const scrub = [...SCRUB, ...tenths(lengthOf(state))];
    return [...replayChoices(state), toggle, LEAVE, ...scrub, ...SPEED, SAVE];
  }
  if (isPiloted(state)) {
    const whilePaused = phase === 'paused' ? [PLAY, REPLAY, SAVE] : [];
    return [toggle, ...SPEED, ...autopilotKeys(settings), ...whilePaused, LEAVE];
  }
  if (!isSteering(state)) return [...Object.values(choicesOf(state)).flat(), ...SPEED];
  if (isPuzzle(state)) return [...STEER, UNDO, { ...RESTART, keys: ['Home'] }, PAUSE, GARDEN_LIST];
  return [...(hasTwoPlayers(state) ? STEER_TWO : STEER), PAUSE, ...SPEED];
}

/** Every key that works just now. Behind a card, more do than it has room to offer. */
export function workingKeys(state: SnakeState): readonly SnakeKey[] {
  const hinted = activeKeys(state);
  if (state.mode === 'replay') return [...hinted, SHARE];
  if (isSteering(state) || isPiloted(state)) return hinted;
  const undo = isPuzzle(state) ? [UNDO] : [];
  return [...hinted, ...undo, WATCH, WAYS, GARDEN_LIST, RACE, OPTIONS, SCORES, LEAVE];
}
