import type { Direction, State } from '@sprout-arcade/byow-core';
import type { ByowLabel } from '@sprout-arcade/locales/byow';
import type { KeyBinding } from '../../keys.js';
import type { ByowState } from './state.js';

/** The core interprets keys, so an intent here is only the keys that a button types. */
export type ByowBinding = KeyBinding<readonly string[], ByowLabel>;

/** Every key that a player is told of, by what it does. Moves are named as on an unturned view. */
export const BYOW_KEYS = {
  newGame: { keys: ['n'], intent: ['N'], label: 'menu.new' },
  resume: { keys: ['c'], intent: ['C'], label: 'menu.continue' },
  load: { keys: ['l'], intent: ['L'], label: 'menu.load' },
  openSlot: { keys: ['o'], intent: ['O'], label: 'menu.slots' },
  runs: { keys: ['k'], intent: ['K'], label: 'runs.title' },
  nextPage: { keys: ['n'], intent: ['N'], label: 'runs.next' },
  deleteRun: { keys: ['x'], intent: ['X'], label: 'runs.delete' },
  replay: { keys: ['r'], intent: ['R'], label: 'menu.replay' },
  quit: { keys: ['q'], intent: ['Q'], label: 'menu.quit' },
  digits: { keys: [], caption: '0–9', intent: [], label: 'seed.digits' },
  pick: { keys: ['p'], intent: ['P'], label: 'seed.random' },
  erase: { keys: ['Backspace'], intent: ['Backspace'], label: 'seed.erase' },
  start: { keys: ['s'], intent: ['S'], label: 'seed.start' },
  back: { keys: ['Escape'], intent: ['Escape'], label: 'seed.back' },
  north: { keys: ['w', 'ArrowUp'], intent: ['W'], label: 'game.move' },
  west: { keys: ['a', 'ArrowLeft'], intent: ['A'], label: 'game.move' },
  south: { keys: ['s', 'ArrowDown'], intent: ['S'], label: 'game.move' },
  east: { keys: ['d', 'ArrowRight'], intent: ['D'], label: 'game.move' },
  explore: { keys: ['x'], intent: ['X'], label: 'game.explore' },
  use: { keys: ['e'], intent: ['E'], label: 'game.use' },
  wait: { keys: [' '], intent: [' '], label: 'game.wait' },
  lamp: { keys: ['f'], intent: ['F'], label: 'game.lamp' },
  drink: { keys: ['h'], intent: ['H'], label: 'game.drink' },
  undo: { keys: ['u'], intent: ['U'], label: 'game.undo' },
  look: { keys: [';'], intent: [';'], label: 'game.look' },
  go: { keys: ['Enter'], intent: ['Enter'], label: 'game.go' },
  sight: { keys: ['v'], intent: ['V'], label: 'game.sight' },
  paths: { keys: ['c'], intent: ['C'], label: 'game.paths' },
  turnLeft: { keys: ['z'], intent: ['Z'], label: 'game.turnLeft' },
  turnRight: { keys: ['r'], intent: ['R'], label: 'game.turnRight' },
  partner: { keys: ['p'], intent: ['P'], label: 'game.partner' },
  partnerMove: { keys: [], caption: 'IJKL', intent: [], label: 'game.partnerMove' },
  partnerUse: { keys: ['o'], intent: ['O'], label: 'game.partnerUse' },
  choose: { keys: [], caption: '1, 2…', intent: [], label: 'game.choose' },
  leave: { keys: ['e'], intent: ['E'], label: 'game.leave' },
  slots: { keys: ['b'], intent: ['B'], label: 'game.slots' },
  menu: { keys: ['Escape'], intent: ['Escape'], label: 'game.menu' },
  save: { keys: [], caption: ':Q', intent: [':', 'Q'], label: 'game.save' },
  skip: {
    keys: ['Escape', 'Enter', ' '],
    caption: 'Esc',
    intent: ['Escape'],
    label: 'replay.skip',
  },
  again: { keys: ['Enter'], intent: ['Enter'], label: 'end.menu' },
} as const satisfies Record<string, ByowBinding>;

/** Up, left, down and right on the screen, in the order of W, A, S and D. */
export const WAYS = ['north', 'west', 'south', 'east'] as const;

/** The second player's key for each way. */
export const PARTNER_KEYS: Readonly<Record<Direction, string>> = {
  north: 'I',
  west: 'J',
  south: 'K',
  east: 'L',
};

/** The keys that work on the map, in the order for help. */
export const IN_GAME_KEYS: readonly ByowBinding[] = (
  [
    ...WAYS,
    'explore',
    'use',
    'wait',
    'lamp',
    'drink',
    'undo',
    'look',
    'sight',
    'paths',
    'turnLeft',
    'turnRight',
    'partner',
    'partnerMove',
    'partnerUse',
    'slots',
    'menu',
    'save',
  ] as const
).map((name) => BYOW_KEYS[name]);

/** The keys of the rules that also work in the game menu, which shows each as on or off. */
export const PAUSE_TOGGLES = ['sight', 'paths', 'partner'] as const;

/** The keys that turn the view, which work in the game menu too. */
export const PAUSE_TURNS = ['turnLeft', 'turnRight'] as const;

/** Whether each of `PAUSE_TOGGLES` is on. */
export function togglesOf(state: State): Record<(typeof PAUSE_TOGGLES)[number], boolean> {
  return { sight: !state.showsAll, paths: state.showsPaths, partner: state.heroes.length > 1 };
}

/** The few keys to keep in view on a screen. Help lists the rest. */
export function keysFor(state: ByowState): readonly ByowBinding[] {
  const { session, overlay, playback, cursor, slots } = state;
  const keys = BYOW_KEYS;
  if (session.screen === 'closed') return [];
  if (session.screen === 'seed') return [keys.digits, keys.erase, keys.start, keys.back];
  if (session.screen === 'menu')
    return overlay ? [keys.back] : [keys.newGame, ...(slots[0] ? [keys.load] : []), keys.quit];

  const { ending, isMeeting, heroes } = session.game.state;
  if (playback?.kind === 'replay') return [keys.skip, keys.save];
  if (overlay) return [keys.back, keys.save];
  if (ending) return [keys.newGame, keys.undo, keys.again, keys.menu, keys.save];
  if (isMeeting) return [keys.choose, keys.leave, keys.save];
  const moves = WAYS.map((way) => keys[way]);
  if (cursor) return [...moves, keys.go, keys.back];
  const extra = heroes.length > 1 ? [keys.partnerMove] : [keys.explore, keys.undo];
  return [...moves, ...extra, keys.menu, keys.save];
}
