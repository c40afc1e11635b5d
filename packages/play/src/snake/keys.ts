import { Direction } from '@sprout-arcade/snake-core';
import type { KeyBinding } from '../keys.js';
import type { MessageKey } from '../messages.js';
import type { snakeMessages } from './messages.js';
import type { SnakeIntent, SnakeState } from './state.js';

/** A row of Sprouthon's key table. */
export type SnakeKey = KeyBinding<SnakeIntent, MessageKey<typeof snakeMessages>>;

const PLAY: SnakeKey = {
  keys: ['x'],
  intent: { type: 'start', mode: 'manual' },
  label: 'action.play',
};
const WATCH: SnakeKey = {
  keys: ['c'],
  intent: { type: 'start', mode: 'automatic' },
  label: 'action.watch',
};
const PAUSE: SnakeKey = { keys: [' ', 'p'], intent: { type: 'pause' }, label: 'action.pause' };
const RESUME: SnakeKey = { ...PAUSE, intent: { type: 'resume' }, label: 'action.resume' };

function turn(direction: Direction, ...keys: string[]): SnakeKey {
  return { keys, intent: { type: 'turn', direction }, label: 'action.steer' };
}

const STEER = [
  turn(Direction.UP, 'ArrowUp', 'w'),
  turn(Direction.LEFT, 'ArrowLeft', 'a'),
  turn(Direction.DOWN, 'ArrowDown', 's'),
  turn(Direction.RIGHT, 'ArrowRight', 'd'),
];

// On many layouts = is the + key without Shift.
const SPEED: readonly SnakeKey[] = [
  {
    keys: ['-'],
    intent: { type: 'shift-speed', notches: -1 },
    label: 'action.speed',
    caption: '−',
  },
  {
    keys: ['+', '='],
    intent: { type: 'shift-speed', notches: 1 },
    label: 'action.speed',
    caption: '+',
  },
];

const CHOICES: Readonly<Record<SnakeState['phase'], readonly SnakeKey[]>> = {
  title: [PLAY, WATCH],
  playing: [],
  paused: [RESUME, { ...PLAY, label: 'action.restart' }, WATCH],
  over: [{ ...PLAY, label: 'action.again' }, WATCH],
};

/** Every key, for help. */
export const SNAKE_KEYS: readonly SnakeKey[] = [PLAY, WATCH, ...STEER, PAUSE, ...SPEED];

/** What a screen offers, the main choice first. */
export function choicesOf({ phase }: SnakeState): readonly SnakeKey[] {
  return CHOICES[phase];
}

/** The keys that work just now. X and C do not while playing, since a slip would end the game. */
export function activeKeys(state: SnakeState): readonly SnakeKey[] {
  if (state.phase !== 'playing') return [...choicesOf(state), ...SPEED];
  return [...(state.mode === 'manual' ? STEER : []), PAUSE, ...SPEED];
}
