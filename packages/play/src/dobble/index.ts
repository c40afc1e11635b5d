export { createDobble } from './controller.js';
export { ALL_KEYS, keyForPlace, KEYS } from './keys.js';
export { MATCHES_TO_WIN, PENALTY_SECONDS, totalTenths, type DealtCard, type Race } from './race.js';
export { hasSavedRace } from './saved-race.js';
export type { DobbleState, Intent } from './state.js';
export { announce, dobbleMessages, formatTime } from './wording.js';
export { screenOf } from './screen.js';
