import { UNDO } from '../../engine/history.js';
import { DIRECTIONS } from '../../map/direction.js';
import type { Action } from '../rules/actions.js';

// In memory a log has one character for each action, which is what the engine's history works on.

/** The most slots that a pack has. */
export const MOST_SLOTS = 6;

const SLOTS = Array.from({ length: MOST_SLOTS }, (_, slot) => slot);

/** The actions that have no target, by their characters. */
const PLAIN = new Map<string, Action>([
  ...DIRECTIONS.map((direction) => [direction.charAt(0), { type: 'step', direction }] as const),
  ['.', { type: 'wait' }],
  ['F', { type: 'lantern' }],
  ['E', { type: 'use' }],
  [UNDO, { type: 'undo' }],
  ['!', { type: 'abandon' }],
  ...[0, 1, 2].map((index) => ['789'.charAt(index), { type: 'choose', index }] as const),
  ...SLOTS.map((slot) => [String(slot), { type: 'swap', slot }] as const),
]);

/** The characters of the actions that have no target. The four steps come first. */
export const PLAIN_MOVES = [...PLAIN.keys()].join('');

/** A cast is a code from `FIRST_CAST` on, which holds its verb, its slot, and its cell in these bounds. */
const FIRST_CAST = 0x100;
const COLUMNS = 64;
const ROWS = 32;

function isBelow(value: number, limit: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < limit;
}

/** The character for an action, or null if it names a slot, choice or cell that cannot exist. */
export function moveOf(action: Action): string | null {
  if ('at' in action) {
    const { type, slot, at } = action;
    if (!isBelow(slot, MOST_SLOTS) || !isBelow(at.x, COLUMNS) || !isBelow(at.y, ROWS)) return null;
    const verb = (type === 'plant' ? MOST_SLOTS : 0) + slot;
    return String.fromCharCode(FIRST_CAST + (verb * ROWS + at.y) * COLUMNS + at.x);
  }
  for (const [move, plain] of PLAIN) {
    if (plain.type === action.type && detailOf(plain) === detailOf(action)) return move;
  }
  return null;
}

function detailOf(action: Action): string | number | null {
  if (action.type === 'step') return action.direction;
  if (action.type === 'choose') return action.index;
  return action.type === 'swap' ? action.slot : null;
}

/** The action that a character from `moveOf` stands for. */
export function actionOf(move: string): Action {
  const plain = PLAIN.get(move);
  if (plain) return plain;
  const code = move.charCodeAt(0) - FIRST_CAST;
  const verb = Math.floor(code / (COLUMNS * ROWS));
  const at = { x: code % COLUMNS, y: Math.floor(code / COLUMNS) % ROWS };
  return { type: verb < MOST_SLOTS ? 'throw' : 'plant', slot: verb % MOST_SLOTS, at };
}
