import type { WordLists } from '@sprout-arcade/wordle-core';
import { storedOpener, type Position, type Solution } from '@sprout-arcade/wordle-core/solver';
import { isSure, isWorse, type Outlook } from './marks.js';

/** How long each unfinished proof gets in turn. The solver resumes from what it has proved. */
export const SLICES_MS = [100, 500, 2500, 10_000];

/** A quick outlook for a guess, or for a good one if none is given. */
export function estimateOutlook(position: Position, first?: string): Outlook {
  const { guess, total, wins } = position.estimate({ first });
  const { length } = position.remaining;
  return { guess, expected: total / length, chance: wins / length, isExact: false };
}

function sureOutlook(position: Position, { guess, exact }: Solution, total: number): Outlook {
  return { guess, expected: total / position.remaining.length, chance: 1, isExact: exact };
}

/** The outlook of the stored first guess, if these lists have one. */
export function storedOutlook(start: Position, lists: WordLists, hard: boolean): Outlook | null {
  const stored = storedOpener(lists, { hard });
  if (!stored) return null;
  if (stored.total !== null) return sureOutlook(start, stored, stored.total);
  return { ...estimateOutlook(start, stored.guess), isExact: stored.exact };
}

/** Searches until a deadline. What comes back is never worse than what was known. */
export function sharpenOutlook(
  position: Position,
  known: Outlook,
  { first, ms, now }: { readonly first?: string; readonly ms: number; readonly now: () => number },
): Outlook {
  const deadline = now() + ms;
  const solution = position.solve({ first, shouldStop: () => now() > deadline });
  if (solution.total === null) return { ...known, isExact: solution.exact && !isSure(known) };
  const found = sureOutlook(position, solution, solution.total);
  return isWorse(known, found) ? found : { ...known, isExact: found.isExact };
}
