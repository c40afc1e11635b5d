import type { MessageKey } from '@sprout-arcade/locales';
import type { snakeMessages } from '@sprout-arcade/locales/snake';
import { AUTOPILOT_NAMES, Direction } from '@sprout-arcade/snake-core';
import type { KeyBinding } from '../../keys.js';
import { DEFAULT_SETTINGS, type SnakeSettings } from '../storage/settings.js';
import { isPiloted, isRunning, type SnakeIntent, type SnakeState } from './state.js';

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

const PLAY = key('action.play', { type: 'start', mode: 'manual' }, 'x');
const WATCH = key('action.watch', { type: 'start', mode: 'automatic' }, 'c');

const STEER = [
  key('action.steer', { type: 'turn', direction: Direction.UP }, 'ArrowUp', 'w'),
  key('action.steer', { type: 'turn', direction: Direction.LEFT }, 'ArrowLeft', 'a'),
  key('action.steer', { type: 'turn', direction: Direction.DOWN }, 'ArrowDown', 's'),
  key('action.steer', { type: 'turn', direction: Direction.RIGHT }, 'ArrowRight', 'd'),
];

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
  ...[PLAY, WATCH, ...STEER, PAUSE, ...SPEED, OPTIONS, SCORES],
  ...[...autopilotKeys(DEFAULT_SETTINGS), REPLAY, SAVE, ...SCRUB, ...tenths(0), LEAVE],
];

/** What the card over the board offers: its main choices, the first foremost, and its lesser ones. */
export function choicesOf({
  phase,
  mode,
}: SnakeState): Record<'main' | 'sheets' | 'replays', readonly SnakeKey[]> {
  const sheets = [OPTIONS, SCORES];
  if (phase === 'title') return { main: [PLAY, WATCH], sheets, replays: [] };
  const main: SnakeKey[] =
    phase === 'over'
      ? [mode === 'manual' ? { ...PLAY, label: 'action.again' } : PLAY, WATCH]
      : [RESUME, { ...PLAY, label: 'action.restart' }, WATCH];
  return { main, sheets, replays: [REPLAY, SAVE] };
}

/** The keys that work just now. X and C do not while playing, since a slip would end the game. */
export function activeKeys(state: SnakeState): readonly SnakeKey[] {
  const { mode, phase, settings, length } = state;
  const toggle = isRunning(state) ? PAUSE : RESUME;
  if (mode === 'replay') return [toggle, ...SCRUB, ...tenths(length), ...SPEED, SAVE, LEAVE];
  if (isPiloted(state)) {
    const whilePaused = phase === 'paused' ? [PLAY, REPLAY, SAVE] : [];
    return [toggle, ...SPEED, ...autopilotKeys(settings), ...whilePaused, LEAVE];
  }
  if (isRunning(state)) return [...STEER, PAUSE, ...SPEED];
  return [...Object.values(choicesOf(state)).flat(), ...SPEED];
}
