import { estimateCost } from './cost.js';
import type { Guess, WordCodes } from './word-codes.js';

/** Words by number, the likeliest first. Every subset keeps that order. */
export type Words = readonly number[];

/** Divides weighted words by the feedback that they give to a guess. */
export class Splitter {
  readonly #codes: WordCodes;
  readonly #weights: Float64Array;
  readonly #feedbacks: Uint16Array;
  /** The weight of each feedback's words. It is all zeros between calls. */
  readonly #totals: Float64Array;

  constructor(codes: WordCodes, weights: readonly number[]) {
    this.#codes = codes;
    this.#weights = Float64Array.from(weights);
    this.#feedbacks = new Uint16Array(weights.length);
    this.#totals = new Float64Array(codes.win + 1);
  }

  /** The sum of some words' weights. */
  weigh(words: Words): number {
    let total = 0;
    for (const word of words) total += this.#weights[word] ?? 0;
    return total;
  }

  /** The weight of the likeliest of some words. */
  heaviest(words: Words): number {
    return this.#weights[words[0] ?? 0] ?? 0;
  }

  /** The words that give each feedback. */
  split(guess: Guess, words: Words): Map<number, number[]> {
    this.#codes.score(guess, words, this.#feedbacks);
    const classes = new Map<number, number[]>();
    words.forEach((word, at) => {
      const feedback = this.#feedbacks[at] ?? 0;
      const others = classes.get(feedback);
      if (others) others.push(word);
      else classes.set(feedback, [word]);
    });
    return classes;
  }

  /** The cost of what a guess leaves, with `left` guesses after it, and with no look ahead. */
  estimate(guess: Guess, words: Words, left: number): number {
    const [feedbacks, totals, weights] = [this.#feedbacks, this.#totals, this.#weights];
    this.#codes.score(guess, words, feedbacks);
    for (let at = 0; at < words.length; at++) {
      const feedback = feedbacks[at] ?? 0;
      totals[feedback] = (totals[feedback] ?? 0) + (weights[words[at] ?? 0] ?? 0);
    }
    totals[this.#codes.win] = 0;
    let cost = 0;
    // The first word that is met of each class is its likeliest.
    for (let at = 0; at < words.length; at++) {
      const feedback = feedbacks[at] ?? 0;
      const total = totals[feedback] ?? 0;
      if (total === 0) continue;
      cost += estimateCost(total, weights[words[at] ?? 0] ?? 0, left);
      totals[feedback] = 0;
    }
    return cost;
  }
}
