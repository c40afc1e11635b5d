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
  const weight = 2 + answers.length / 4;
  for (const candidate of candidates) {
    candidate.score = weight * candidate.least + splitter.squares(candidate.guess);
  }
  return candidates.sort((a, b) => a.score - b.score || a.guess - b.guess);
}
