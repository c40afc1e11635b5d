import { NO_GUESS, UNWINNABLE } from './bounds.js';
import type { Trail } from './legal-guesses.js';
import type { Problem } from './memo.js';
import { byPromise } from './ordering.js';
import type { Search } from './search.js';

/** Guesses with this many more collisions than the best are not worth ranking. */
const MARGIN = 3;

/** With this many guesses left the limit no longer steers the choice. */
const PLENTY = 3;

/** A good guess, chosen without a search. With two guesses left it wins as often as any can. */
export function quickGuess(search: Search, problem: Problem, trail: Trail): number {
  const { answers, left } = problem;
  const { scanner, splitter } = search;
  if (problem.guess !== NO_GUESS) return problem.guess;
  const unhurried = left < PLENTY ? search.problem(answers, PLENTY, trail) : problem;
  if (answers.length <= 2) return unhurried.guess;

  const own = scanner.answers(unhurried, UNWINNABLE);
  const least = own.reduce((best, candidate) => Math.min(best, candidate.least), UNWINNABLE);
  if (left <= 1) return byPromise(splitter, answers, own)[0]?.guess ?? NO_GUESS;
  if (left === 2) {
    // One answer of each class is found in time, so only collisions count. An answer is spared 1.
    const other = scanner.others(unhurried, least + 1, 0).at(-1);
    return (other ?? own.find((candidate) => candidate.least === least))?.guess ?? NO_GUESS;
  }
  const all = own.concat(scanner.others(unhurried, least + 1, MARGIN));
  return byPromise(splitter, answers, all)[0]?.guess ?? NO_GUESS;
}
