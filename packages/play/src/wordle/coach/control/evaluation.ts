import type { WordLists } from '@sprout-arcade/wordle-core';
import { storedOpener, type Position, type Solution } from '@sprout-arcade/wordle-core/solver';
import { withoutNewerWords } from '@sprout-arcade/wordle-core/words';
import { isSure, isWorse, type Evaluation } from './ratings.js';

/** The time that each unfinished proof gets, round by round. The solver resumes from what it has proved. */
export const SLICES_MS = [100, 500, 2500, 10_000];

/** A quick evaluation for a guess, or for a good one if none is given. */
export function estimateGuess(position: Position, first?: string): Evaluation {
  const { guess, total, wins } = position.estimate({ first });
  const { length } = position.remaining;
  return { guess, expected: total / length, chance: wins / length, isExact: false };
}

function sureEvaluation(position: Position, { guess, exact }: Solution, total: number): Evaluation {
  return { guess, expected: total / position.remaining.length, chance: 1, isExact: exact };
}

/** The evaluation of a stored solution, if there is one and it is sure to win. */
export function evaluateStored(position: Position, stored?: Solution): Evaluation | null {
  return stored?.total ? sureEvaluation(position, stored, stored.total) : null;
}

/** The evaluation of the stored first guess, if these lists have one. */
export function evaluateStoredOpener(
  start: Position,
  lists: WordLists,
  hard: boolean,
): Evaluation | null {
  const stored = storedOpener(withoutNewerWords(lists), { hard });
  if (!stored) return null;
  return (
    evaluateStored(start, stored) ?? {
      ...estimateGuess(start, stored.guess),
      isExact: stored.exact,
    }
  );
}

/** Searches until a deadline. What comes back is never worse than what was known. */
export function refineEvaluation(
  position: Position,
  known: Evaluation,
  { first, ms, now }: { readonly first?: string; readonly ms: number; readonly now: () => number },
): Evaluation {
  const deadline = now() + ms;
  const solution = position.solve({ first, shouldStop: () => now() > deadline });
  if (solution.total === null) return { ...known, isExact: solution.exact && !isSure(known) };
  const found = sureEvaluation(position, solution, solution.total);
  return isWorse(known, found) ? found : { ...known, isExact: found.isExact };
}
