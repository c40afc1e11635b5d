// Ranks guesses by an estimate, then plays the best few out to the end of the game. Where that loses
// words, as in hard mode among BATCH, CATCH, HATCH and the rest, it tries many more. It counts its
// work and reads no clock, so the advice is the same on every machine.
import { costOf, leastGuesses, usualExcess, type Outcome } from './cost.js';
import type { Shortlist } from './shortlist.js';
import type { Splitter, Words } from './splitter.js';
import type { Guess, WordCodes } from './word-codes.js';

/** A lexicon in the forms that the search needs. */
export interface Tables {
  readonly codes: WordCodes;
  readonly splitter: Splitter;
  readonly shortlist: Shortlist;
  /** Those of the remaining words that may be suggested. The likeliest is always one. */
  readonly suggestible: (words: Words) => Words;
}

/** A game between guesses. */
export interface Node {
  readonly words: Words;
  readonly left: number;
  /** What may be guessed even if it cannot be hidden. Few nodes need it, so it is made on demand. */
  readonly probes: () => readonly number[];
}

/** How widely one node is searched. */
export interface Breadth {
  /** How many of the remaining words, and how many probes, are ranked. */
  readonly ranked: number;
  /** How many guesses are played out, and how many while the best so far loses words. */
  readonly tried: number;
  readonly triedAtRisk: number;
}

/** A guess by number, and what comes of it. */
export interface ChosenGuess extends Outcome {
  readonly guess: number;
}

const LATER: Breadth = { ranked: 24, tried: 1, triedAtRisk: 5 };

/** Words that weigh less in all than this share of the likeliest are not worth a search. */
const NEGLIGIBLE = 0.05;

/** In the time that a guess is scored against one word, about this many probes are shortlisted. */
const PROBES_PER_CELL = 2;

/** What ranking one guess costs besides its words, in the same unit. */
const CELLS_PER_GUESS = 8;

/** One search from one position. */
export class Lookahead {
  readonly #tables: Tables;
  readonly #isHard: boolean;
  readonly #negligible: number;
  /** In guesses scored against one word. Once it is spent, each node tries one guess. */
  #budget: number;

  constructor(tables: Tables, words: Words, isHard: boolean, budget: number) {
    this.#tables = tables;
    this.#isHard = isHard;
    this.#negligible = NEGLIGIBLE * tables.splitter.heaviest(words);
    this.#budget = budget;
  }

  /** The best guess found. `probes` may offer more for this guess than later ones have. */
  choose(node: Node, breadth = LATER, probes = node.probes): ChosenGuess {
    const { splitter, codes } = this.#tables;
    const { words, left } = node;
    const total = splitter.weigh(words);
    const isPlain = words.length <= 2 || left <= 1;
    let best: ChosenGuess | undefined;
    if (!isPlain && total >= this.#negligible) {
      for (const [index, guess] of this.#rank(node, total, breadth, probes).entries()) {
        const isAtRisk = best !== undefined && best.lost > this.#negligible;
        const most = isAtRisk ? breadth.triedAtRisk : breadth.tried;
        if (best && (index >= most || this.#budget <= 0)) break;
        const cutoff = best ? costOf(best) : Infinity;
        const outcome = this.play(node, codes.guessOf(guess), cutoff);
        if (costOf(outcome) < cutoff) best = { guess, ...outcome };
      }
    }
    if (best) return best;
    const heaviest = splitter.heaviest(words);
    return {
      guess: words[0] ?? 0,
      guesses: leastGuesses(total, heaviest) + usualExcess(total, heaviest),
      lost: isPlain ? splitter.weigh(words.slice(Math.max(left, 0))) : 0,
    };
  }

  /** What comes of a guess. Once its cost reaches `cutoff`, the rest is not worked out. */
  play({ words, left, probes }: Node, guess: Guess, cutoff = Infinity): Outcome {
    const { splitter, codes } = this.#tables;
    const split = splitter.split(guess, words);
    const found = splitter.weigh(split.get(codes.win) ?? []);
    split.delete(codes.win);
    const classes = Array.from(split, ([feedback, rest]) => {
      const least = leastGuesses(splitter.weigh(rest), splitter.heaviest(rest));
      return { feedback, rest, least };
    }).sort((a, b) => b.least - a.least);
    this.#budget -= CELLS_PER_GUESS * words.length;

    const outcome = { guesses: splitter.weigh(words), lost: left > 0 ? 0 : found };
    for (const { least } of classes) outcome.guesses += least;
    for (const { feedback, rest, least } of classes) {
      if (costOf(outcome) >= cutoff) break;
      let legal: readonly number[] | undefined;
      const narrowed = (): readonly number[] => {
        if (!legal) this.#budget -= probes().length;
        return (legal ??= codes.keepLegal(probes(), guess, feedback));
      };
      const next = { words: rest, left: left - 1, probes: this.#isHard ? narrowed : probes };
      const { guesses, lost } = this.choose(next);
      outcome.guesses += guesses - least;
      outcome.lost += lost;
    }
    return outcome;
  }

  /** Guesses worth playing out, the most promising first. */
  #rank({ words, left }: Node, total: number, breadth: Breadth, probes: Node['probes']): number[] {
    const { splitter, shortlist, codes, suggestible } = this.#tables;
    const estimate = (guess: number): { guess: number; cost: number } => {
      this.#budget -= words.length + CELLS_PER_GUESS;
      return { guess, cost: splitter.estimate(codes.guessOf(guess), words, left - 1) };
    };
    shortlist.study(words, total);
    const own = shortlist.pick(suggestible(words), breadth.ranked);
    const ranked = own.map(estimate);
    // After a probe every word needs another guess, so no probe costs less than their weight.
    if (breadth !== LATER || ranked.every(({ cost }) => cost > total)) {
      const all = probes();
      const known = new Set(own);
      this.#budget -= all.length / PROBES_PER_CELL;
      const others = shortlist.pick(all, breadth.ranked).filter((guess) => !known.has(guess));
      ranked.push(...others.map(estimate));
    }
    return ranked.sort((a, b) => a.cost - b.cost).map(({ guess }) => guess);
  }
}
