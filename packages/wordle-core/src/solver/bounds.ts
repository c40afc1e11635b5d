import type { Splitter } from './splitter.js';
import type { AnswerSet } from './vocabulary.js';

/** The total of a set that cannot be won in time. It is above every real total and every cutoff. */
export const UNWINNABLE = 1_000_000;

/** The `guess` of a bound that is not known to be exact. */
export const NO_GUESS = -1;

/**
 * What is known of a set's total.
 *
 * Invariant: no strategy does better than `total`. If there is a `guess`, a strategy that starts
 * with it has exactly that total.
 */
export interface Bound {
  total: number;
  guess: number;
}

/**
 * The least that a guess can cost on n answers. Each pays for this guess and for one more, all but
 * one of each class pay for a third, and the guess itself, if it is an answer, is spared its second.
 * It is exact for up to one collision, if there are guesses enough.
 */
export function leastTotal(n: number, collisions: number, isAnswer: boolean): number {
  return 2 * n + collisions - Number(isAnswer);
}

/** A guess can beat `cutoff` only with fewer collisions than this. */
export function collisionLimit(n: number, left: number, cutoff: number, isAnswer: boolean): number {
  // With two guesses left nothing may collide. A guess with n − 1 collisions tells nothing.
  return Math.min(cutoff - leastTotal(n, 0, isAnswer), left === 2 ? 1 : n - 1);
}

/** A bound that tries only the answers themselves as guesses. It is exact for most small sets. */
export function quickBound(splitter: Splitter, answers: AnswerSet, left: number): Bound {
  const n = answers.length;
  if (left < Math.min(n, 2)) return { total: UNWINNABLE, guess: NO_GUESS };
  if (n <= 2) return { total: 2 * n - 1, guess: answers[0] ?? NO_GUESS };

  splitter.focus(answers);
  let limit = left === 2 ? 1 : 2;
  let best = NO_GUESS;
  for (const guess of answers) {
    const collisions = splitter.collisions(guess, limit);
    if (collisions === 0) return { total: 2 * n - 1, guess };
    if (collisions < limit) {
      best = guess;
      limit = collisions;
    }
  }
  return { total: 2 * n, guess: best };
}
