import type { Problem } from './memo.js';
import type { Candidate } from './scan.js';
import type { Splitter } from './splitter.js';
import type { AnswerSet } from './vocabulary.js';

/**
 * Sorts guesses, the most promising first: those with many classes, and no large ones.
 *
 * Invariant: none is added or dropped, so the order decides how soon the best total is found, and
 * never what it is. Ties go to the earlier word.
 */
export function byPromise(
  splitter: Splitter,
  answers: AnswerSet,
  candidates: Candidate[],
): Candidate[] {
  if (candidates.length < 2) return candidates;
  splitter.focus(answers);
  const weight = answers.length + 2;
  for (const candidate of candidates) {
    candidate.score = weight * candidate.least + splitter.squares(candidate.guess);
  }
  return candidates.sort((a, b) => a.score - b.score || a.guess - b.guess);
}

/** Sorts classes, the largest first. */
export function bySize(parts: readonly Problem[]): Problem[] {
  return parts.toSorted((a, b) => b.answers.length - a.answers.length);
}

/**
 * The best guess splits n answers into about `CLASSES_FACTOR * n ** CLASSES_EXPONENT` classes. The
 * curve is fitted to five-letter English, and a poor fit only costs time.
 */
const CLASSES_FACTOR = 3.2;
const CLASSES_EXPONENT = 0.55;

/** A scan's fixed cost, counted in answers. */
const SCAN_OVERHEAD = 10;

/** Sorts classes by what a scan is likely to add to their bounds, for the time that it takes. */
export function byLikelyGain(parts: readonly Problem[]): Problem[] {
  const gain = ({ answers: { length }, total }: Problem): number => {
    const likelyClasses = CLASSES_FACTOR * length ** CLASSES_EXPONENT;
    // This is `leastTotal` for a guess that is an answer, and makes that many classes.
    return (3 * length - 1 - likelyClasses - total) / (length + SCAN_OVERHEAD);
  };
  return parts.toSorted((a, b) => gain(b) - gain(a));
}
