import type { GuessResult } from '../score.js';

/** Results as text: G is correct, Y present and B absent. */
export const feedback = (results: readonly GuessResult[]) =>
  results.map((result) => 'GYB'[result]).join('');
