import type { KeyBinding, KeyTable } from '../../keys.js';
import { localSeats } from './options.js';
import type { DobbleState, DobbleIntent } from './state.js';
import { tableKeys, type KeyLabel } from './table-keys.js';

type Binding = KeyBinding<DobbleIntent, KeyLabel>;

const START: Binding = { keys: ['Enter', ' '], intent: { type: 'start' }, label: 'keys.start' };
const PAUSE: Binding = { keys: ['p', 'Escape'], intent: { type: 'pause' }, label: 'keys.pause' };
const RESUME: Binding = { keys: ['Enter', 'p'], intent: { type: 'resume' }, label: 'keys.resume' };
const AGAIN: Binding = { ...START, keys: ['Enter'], label: 'keys.again' };
const LEAVE: Binding = { keys: ['n'], intent: { type: 'leave' }, label: 'keys.leave' };

/** Every key that works just now. */
export function keysOf({
  phase,
  setup,
  view,
  aims,
}: DobbleState): KeyTable<DobbleIntent | null, KeyLabel> {
  if (phase !== 'playing')
    return { ready: [START], paused: [RESUME, LEAVE], finished: [AGAIN, LEAVE] }[phase];
  // The second of two players picks with P.
  const pause = setup.options.company === 'friends' ? { ...PAUSE, keys: ['Escape'] } : PAUSE;
  return [...tableKeys({ view, aims, local: localSeats(setup.options) }), pause];
}

/** Every key of the chosen kind of game, for help. */
export function allKeysOf(state: DobbleState): KeyTable<unknown, KeyLabel> {
  return [START, ...keysOf({ ...state, phase: 'playing' }), RESUME, LEAVE];
}
