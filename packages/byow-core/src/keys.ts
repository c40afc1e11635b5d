import type { Action } from './rules.js';

/** What each key does in a game, by the letter that it is recorded as. */
const ACTIONS = new Map<string, Action>([
  ['W', { type: 'move', direction: 'north' }],
  ['A', { type: 'move', direction: 'west' }],
  ['S', { type: 'move', direction: 'south' }],
  ['D', { type: 'move', direction: 'east' }],
]);

const ARROWS = new Map([
  ['ArrowUp', 'W'],
  ['ArrowLeft', 'A'],
  ['ArrowDown', 'S'],
  ['ArrowRight', 'D'],
]);

const NAMED_KEYS = ['Enter', 'Escape', 'Backspace', ...ARROWS.keys()];

/**
 * A key with its letter in capitals, or null if it is no key at all to the game. Shift is one such:
 * it comes between `:` and `Q` on most keyboards, and must not part them.
 */
export function normaliseKey(key: string): string | null {
  if (/^[a-z]$/.test(key)) return key.toUpperCase();
  return /^.$/su.test(key) || NAMED_KEYS.includes(key) ? key : null;
}

/** The action that a normalised key stands for in a game, and the letter to record it as. */
export function readAction(key: string): { action: Action; letter: string } | null {
  const letter = ARROWS.get(key) ?? key;
  const action = ACTIONS.get(letter);
  return action ? { action, letter } : null;
}
