import { isWon, type Session } from '@sprout-arcade/byow-core';
import type { KeyBinding } from '../keys.js';
import type { ByowLabel } from './messages.js';

/** The core interprets keys, so an intent here is only the keys that a button types. */
export type ByowBinding = KeyBinding<readonly string[], ByowLabel>;

/** Every key that a player is told of, by what it does. */
export const BYOW_KEYS = {
  newGame: { keys: ['n'], intent: ['N'], label: 'menu.new' },
  load: { keys: ['l'], intent: ['L'], label: 'menu.load' },
  quit: { keys: ['q'], intent: ['Q'], label: 'menu.quit' },
  digits: { keys: [], caption: '0–9', intent: [], label: 'seed.digits' },
  erase: { keys: ['Backspace'], intent: ['Backspace'], label: 'seed.erase' },
  start: { keys: ['s'], intent: ['S'], label: 'seed.start' },
  back: { keys: ['Escape'], intent: ['Escape'], label: 'seed.back' },
  north: { keys: ['w', 'ArrowUp'], intent: ['W'], label: 'game.move' },
  west: { keys: ['a', 'ArrowLeft'], intent: ['A'], label: 'game.move' },
  south: { keys: ['s', 'ArrowDown'], intent: ['S'], label: 'game.move' },
  east: { keys: ['d', 'ArrowRight'], intent: ['D'], label: 'game.move' },
  save: { keys: [], caption: ':Q', intent: [':', 'Q'], label: 'game.save' },
  again: { keys: ['Enter'], intent: ['Enter'], label: 'won.again' },
} as const satisfies Record<string, ByowBinding>;

/** The keys that work on a session's screen. */
export function keysFor(session: Session): readonly ByowBinding[] {
  const keys = BYOW_KEYS;
  switch (session.screen) {
    case 'menu':
      return [keys.newGame, keys.load, keys.quit];
    case 'seed':
      return [keys.digits, keys.erase, keys.start, keys.back];
    case 'game':
      return isWon(session.game)
        ? [keys.again]
        : [keys.north, keys.west, keys.south, keys.east, keys.save];
    case 'closed':
      return [];
  }
}
