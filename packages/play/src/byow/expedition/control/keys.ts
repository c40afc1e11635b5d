import type { ExpeditionLabel } from '@sprout-arcade/locales/expedition';
import type { KeyBinding } from '../../../keys.js';
import { BYOW_KEYS, WAYS } from '../../control/keys.js';
import { screenOf, type ExpeditionState } from './state.js';

/** As in Classic, an intent is only the keys that a button types. */
export type ExpeditionBinding = KeyBinding<readonly string[], ExpeditionLabel>;

function letter(key: string, label: ExpeditionLabel): ExpeditionBinding {
  return { keys: [key.toLowerCase()], intent: [key], label };
}

/**
 * Every key that a player is told of, by what it does. No key of the summary does anything on the map,
 * so one that is still being pressed when a run ends cannot close it.
 */
export const EXPEDITION_KEYS = {
  ...BYOW_KEYS,
  play: letter('E', 'menu.play'),
  daily: letter('D', 'menu.daily'),
  heroes: letter('X', 'menu.heroes'),
  start: { ...BYOW_KEYS.start, keys: ['s', 'Enter'] },
  level: letter('L', 'heroes.level'),
  stakes: letter('R', 'heroes.stakes'),
  world: letter('W', 'seed.label'),
  history: letter('H', 'history.title'),
  guide: letter('F', 'guide.title'),
  lantern: letter('F', 'game.lantern'),
  pack: letter('I', 'pack.title'),
  seeds: { keys: [], caption: '1–6', intent: [], label: 'game.aim' },
  charms: { keys: [], caption: '7 8 9', intent: [], label: 'game.charm' },
  aim: { keys: [], caption: 'WASD', intent: [], label: 'aim.move' },
  throw: { ...letter('T', 'aim.throw'), keys: ['t', 'Enter'] },
  plant: letter('P', 'aim.plant'),
  target: letter('X', 'aim.target'),
  drop: letter('E', 'aim.drop'),
  cancel: { ...BYOW_KEYS.back, label: 'aim.cancel' },
  newRun: letter('N', 'heroes.title'),
  retry: letter('O', 'end.retry'),
  watch: letter('J', 'end.watch'),
  share: letter('L', 'share.title'),
  carryOn: letter('K', 'end.carryOn'),
  forget: { keys: ['Backspace'], intent: ['Backspace'], label: 'end.delete' },
  leave: letter('B', 'end.menu'),
  abandon: letter('A', 'abandon.action'),
  confirm: letter('Y', 'abandon.action'),
} as const satisfies Record<string, ExpeditionBinding>;

const KEYS = EXPEDITION_KEYS;
const MOVES = WAYS.map((way) => KEYS[way]);
const AIMING = [KEYS.throw, KEYS.plant, KEYS.target, KEYS.drop];

/** The keys that work on the map, in the order for help. */
export const EXPEDITION_HELP_KEYS: readonly ExpeditionBinding[] = [
  ...MOVES,
  ...[KEYS.explore, KEYS.use, KEYS.wait, KEYS.lantern, KEYS.seeds],
  ...AIMING,
  ...[KEYS.charms, KEYS.pack, KEYS.look, KEYS.turnLeft, KEYS.turnRight],
  { ...KEYS.undo, label: 'game.relaxedUndo' },
  { ...KEYS.sight, label: 'game.relaxedSight' },
  ...[KEYS.menu, KEYS.save],
];

/** The few keys to keep in view on a screen. Help lists the rest. */
export function expeditionKeysFor(state: ExpeditionState): readonly ExpeditionBinding[] {
  switch (screenOf(state)) {
    case 'map':
      return [...MOVES, KEYS.seeds, KEYS.explore, KEYS.menu, KEYS.save];
    case 'aim':
      return [KEYS.aim, ...AIMING, KEYS.cancel];
    case 'look':
      return [...MOVES, KEYS.go, KEYS.back];
    case 'replay':
      return [KEYS.skip];
    case 'seed':
      return [KEYS.digits, KEYS.erase, KEYS.start, KEYS.back];
    case 'summary':
      return [KEYS.newRun, KEYS.leave];
    default:
      return [KEYS.back];
  }
}
