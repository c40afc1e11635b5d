import { createHash } from 'node:crypto';
import type { WordleRules } from '@sprout-arcade/grader/tournament';
import type { WordLists } from '@sprout-arcade/wordle-core';
import type { Solution } from '@sprout-arcade/wordle-core/solver';

/** The fingerprint of the classic 2,315 answers and 12,972 legal guesses, which are not ours to ship. */
const CLASSIC_LISTS = '851fec4d9b6a77460da54a65d628284289fa174060fcf172b9ef51c9fd43122c';

/** A hash of the puzzle that two lists set, whatever their order, case and overlap. */
export function fingerprintOf({ answers, guesses }: WordLists): string {
  const text = [answers, [...answers, ...guesses]]
    .map((words) => [...new Set(words.map((word) => word.toLowerCase()))].sort().join())
    .join(';');
  return createHash('sha256').update(text).digest('hex');
}

/**
 * The best opener for the classic lists, as Alex Selby proved it (github.com/alex1770/wordle). Ruling
 * out every other takes minutes. `wordle solve` does not use this, since its job is to do so.
 */
export function classicOpener({ lists, hard }: WordleRules): Solution | undefined {
  if (fingerprintOf(lists) !== CLASSIC_LISTS) return undefined;
  return { guess: 'salet', total: hard ? 8122 : 7920, exact: true };
}
