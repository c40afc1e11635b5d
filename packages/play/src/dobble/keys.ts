import type { KeyBinding, KeyTable } from '../keys.js';
import type { en } from './messages/en.js';
import { SYMBOLS_PER_CARD } from './race.js';
import type { Intent, Phase } from './state.js';

type Label = Extract<keyof typeof en, `keys.${string}`>;
type Binding = KeyBinding<Intent, Label>;

/** The key for the symbol in one place of the drawn card. */
export function keyForPlace(place: number): string {
  return String(place + 1);
}

const PICK = Array.from({ length: SYMBOLS_PER_CARD }, (_, place): Binding => ({
  keys: [keyForPlace(place)],
  intent: { type: 'pick-place', place },
  label: 'keys.pick',
}));
const START: Binding = { keys: ['Enter', ' '], intent: { type: 'play' }, label: 'keys.start' };
const PAUSE: Binding = { keys: ['p', 'Escape'], intent: { type: 'pause' }, label: 'keys.pause' };
const RESUME: Binding = { ...START, keys: ['Enter', 'p'], label: 'keys.resume' };
const RESTART: Binding = { keys: ['n'], intent: { type: 'restart' }, label: 'keys.restart' };

/** The keys that work in each phase. */
export const KEYS: Readonly<Record<Phase, KeyTable<Intent, Label>>> = {
  ready: [START],
  playing: [...PICK, PAUSE],
  matched: [...PICK, PAUSE],
  paused: [RESUME, RESTART],
  finished: [{ keys: ['Enter', 'n'], intent: { type: 'restart' }, label: 'keys.again' }],
};

/** Every key, for help. */
export const ALL_KEYS: KeyTable<Intent, Label> = [START, ...PICK, PAUSE, RESUME, RESTART];
