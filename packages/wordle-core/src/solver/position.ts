import { foldWord } from '../fold.js';
import { findIgnoredClue } from '../hard-mode.js';
import { fitsClues, isWin, type ScoredGuess } from '../history.js';
import { GUESS_LIMIT } from '../modes.js';
import { NO_GUESS, UNWINNABLE } from './bounds.js';
import { checkClues } from './clues.js';
import { quickGuess } from './estimate.js';
import type { Trail } from './legal-guesses.js';
import type { Problem } from './memo.js';
import { byPromise } from './ordering.js';
import { playRoughly } from './rough.js';
import type { Search, Watcher } from './search.js';
import type { Estimate, Solution, SolveOptions } from './solution.js';
import { playOut, type Playout, type Policy } from './strategy.js';
import { groupsOf, type AnswerSet } from './vocabulary.js';

class Stopped extends Error {}

/** Up to this many answers times words, the table and an estimate take a fraction of a second. */
const MOST_PAIRS_UNSTOPPED = 32_000_000;

const bestGuess: Policy = (search, problem, trail) => {
  search.solve(problem, trail, UNWINNABLE);
  return problem.guess;
};

/** A game after some clues. Its methods throw a `RangeError` if no answer remains. */
export interface Position {
  /** The answers that fit every clue, in lower case and in the list's order. */
  readonly remaining: readonly string[];
  /** Plays every answer with good guesses and no search: quick, and there is always a result. */
  estimate(options?: Pick<SolveOptions, 'first'>): Estimate;
  /** The guess with the least total. Where none is sure to win in time, it is the estimate's. */
  solve(options?: SolveOptions): Solution;
  /**
   * The guesses that might be best, the most promising first. Share them out, and `beat` each.
   * There are none if it is stopped.
   */
  candidates(options?: Pick<SolveOptions, 'shouldStop'>): string[];
  /**
   * As `solve({ first })` if that total is below `total`, and otherwise undefined, which is far
   * quicker to prove. Any win in time beats null.
   */
  beat(
    total: number | null,
    options: { readonly first: string; readonly withStrategy?: boolean },
  ): Solution | undefined;
}

/** A position in words, which it turns into the numbers that a search works on. */
export class SearchPosition implements Position {
  readonly remaining: readonly string[];
  readonly #search: Search;
  readonly #answers: AnswerSet;
  readonly #history: readonly ScoredGuess[];
  readonly #left: number;
  readonly #trail: Trail;
  readonly #isWon: boolean;

  constructor(search: Search, history: readonly ScoredGuess[], isHard: boolean) {
    const { words, numbers, answerCount, wordLength, rules } = search.vocabulary;
    checkClues(history, wordLength, rules);
    this.remaining = words.slice(0, answerCount).filter((word) => fitsClues(word, history, rules));
    this.#search = search;
    this.#answers = this.remaining.map((word) => numbers.get(foldWord(word, rules)) ?? 0);
    this.#history = [...history];
    this.#left = GUESS_LIMIT - history.length;
    this.#trail = isHard ? history.map(({ guess }) => groupsOf(guess, search.vocabulary)) : null;
    this.#isWon = history.some(isWin);
  }

  estimate({ first }: Pick<SolveOptions, 'first'> = {}): Estimate {
    const { strategy, total, wins } = this.#playQuickly(this.#problem(), first);
    return { guess: strategy.guess, total, wins };
  }

  solve({ first, shouldStop, onProgress, withStrategy = false }: SolveOptions = {}): Solution {
    const search = this.#search;
    const fixed = first === undefined ? NO_GUESS : this.#numberOf(first);
    const playQuickly = (): Playout => this.#playQuickly(this.#problem(), first);
    const describe = ({ strategy, total, wins }: Playout, exact: boolean): Solution => ({
      guess: strategy.guess,
      total: wins === this.remaining.length ? total : null,
      exact,
      ...(withStrategy && { strategy }),
    });
    if (this.#isWon || this.#left <= 0) return describe(playQuickly(), true);

    // A search that may be stopped or watched needs something to show from the start.
    const isHuge = this.#answers.length * search.vocabulary.words.length > MOST_PAIRS_UNSTOPPED;
    const played =
      (shouldStop ?? onProgress) &&
      this.#unlessStopped(isHuge ? shouldStop : undefined, playQuickly);
    if (shouldStop && !played) {
      const guess = first === undefined ? undefined : fixed;
      return describe(playRoughly(search.vocabulary, this.#answers, this.#left, guess), false);
    }
    const quick = played && describe(played, false);
    if (quick) onProgress?.({ done: 0, best: quick });

    const problem = this.#problem();
    const cutoff = (quick?.total ?? UNWINNABLE - 1) + 1;
    let best = { guess: NO_GUESS, total: cutoff };
    const watch: Watcher = (done, found = best) => {
      best = found;
      if (!quick) return;
      const guess = search.vocabulary.words[best.guess];
      onProgress?.({ done, best: guess ? { guess, total: best.total, exact: false } : quick });
    };

    const total = this.#unlessStopped(shouldStop, () =>
      fixed === NO_GUESS
        ? search.solve(problem, this.#trail, cutoff, watch)
        : search.tryGuess(problem, this.#trail, fixed, cutoff, watch),
    );
    const exact = total !== undefined;
    if (exact && total < cutoff)
      best = { guess: fixed === NO_GUESS ? problem.guess : fixed, total };
    if (best.guess === NO_GUESS) return { ...(quick ?? describe(playQuickly(), exact)), exact };
    return this.#solution(problem, best.guess, best.total, exact, withStrategy);
  }

  candidates({ shouldStop }: Pick<SolveOptions, 'shouldStop'> = {}): string[] {
    const { scanner, splitter, vocabulary } = this.#search;
    if (this.#isWon || this.#left < 2 || this.#answers.length <= 2) return [this.solve().guess];
    const ranked = this.#unlessStopped(shouldStop, () => {
      const problem = this.#problem();
      const all = scanner.answers(problem, UNWINNABLE).concat(scanner.others(problem, UNWINNABLE));
      return byPromise(splitter, problem.answers, all);
    });
    return ranked?.map(({ guess }) => vocabulary.words[guess] ?? '') ?? [];
  }

  beat(
    total: number | null,
    { first, withStrategy = false }: Parameters<Position['beat']>[1],
  ): Solution | undefined {
    const problem = this.#problem();
    const guess = this.#numberOf(first);
    const cutoff = Math.min(total ?? UNWINNABLE, UNWINNABLE);
    if (this.#isWon) return cutoff > 0 ? this.solve({ first, withStrategy }) : undefined;
    if (this.#left <= 0) return undefined;
    const least = this.#search.tryGuess(problem, this.#trail, guess, cutoff);
    return least < cutoff ? this.#solution(problem, guess, least, true, withStrategy) : undefined;
  }

  #problem(): Problem {
    if (this.#answers.length === 0) throw new RangeError('no answer fits the clues');
    this.#search.table.include(this.#answers);
    return this.#search.problem(this.#answers, this.#left, this.#trail);
  }

  #numberOf(word: string): number {
    const { numbers, rules } = this.#search.vocabulary;
    const guess = numbers.get(foldWord(word, rules));
    if (guess === undefined) throw new RangeError(`"${word}" is in neither word list`);
    if (this.#trail && findIgnoredClue(word, this.#history, rules)) {
      throw new RangeError(`hard mode does not allow "${word}" after these clues`);
    }
    return guess;
  }

  #playQuickly(problem: Problem, first: string | undefined): Playout {
    if (this.#isWon) return { strategy: { guess: this.remaining[0] ?? '' }, total: 0, wins: 1 };
    const guess =
      first === undefined ? quickGuess(this.#search, problem, this.#trail) : this.#numberOf(first);
    return playOut(this.#search, problem, this.#trail, guess, quickGuess);
  }

  #solution(
    problem: Problem,
    guess: number,
    total: number,
    exact: boolean,
    withStrategy: boolean,
  ): Solution {
    const solution = { guess: this.#search.vocabulary.words[guess] ?? '', total, exact };
    if (!withStrategy) return solution;
    const { strategy } = playOut(this.#search, problem, this.#trail, guess, bestGuess);
    return { ...solution, strategy };
  }

  /** Runs a search, and gives its result if it reaches its end. */
  #unlessStopped<T>(shouldStop: (() => boolean) | undefined, work: () => T): T | undefined {
    this.#search.poll = () => {
      if (shouldStop?.()) throw new Stopped();
    };
    try {
      return work();
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      throw error;
    } finally {
      this.#search.poll = undefined;
    }
  }
}
