import type { WordCodes } from './word-codes.js';

/**
 * Picks the guesses whose letters come nearest to halving the words. It costs one pass over the
 * guesses however many words remain, so only its choice need be scored against each word.
 */
export class Shortlist {
  readonly #codes: WordCodes;
  readonly #weights: readonly number[];
  /** For each letter of each word, where `#values` has it: by repeat or not, place, and letter. */
  readonly #slots: Uint32Array;
  readonly #values: Float64Array;

  constructor(codes: WordCodes, weights: readonly number[]) {
    const { letters, length, letterCount } = codes;
    this.#codes = codes;
    this.#weights = weights;
    this.#values = new Float64Array(2 * length * letterCount);
    this.#slots = new Uint32Array(letters.length);
    for (let at = 0; at < letters.length; at++) {
      const [letter, place] = [letters[at] ?? 0, at % length];
      const isRepeat = letters.indexOf(letter, at - place) < at;
      this.#slots[at] = (isRepeat ? length + place : place) * letterCount + letter;
    }
  }

  /** Values each letter in each place for these words. `pick` uses the latest values. */
  study(words: readonly number[], total: number): void {
    const { length, letterCount } = this.#codes;
    const [slots, values] = [this.#slots, this.#values.fill(0)];
    for (const word of words) {
      const share = (this.#weights[word] ?? 0) / total;
      for (let at = word * length; at < (word + 1) * length; at++) {
        const slot = slots[at] ?? 0;
        values[slot] = (values[slot] ?? 0) + share;
      }
    }
    const repeats = length * letterCount;
    for (let letter = 0; letter < letterCount; letter++) {
      let [once, twice] = [0, 0];
      for (let slot = letter; slot < repeats; slot += letterCount) {
        once += values[slot] ?? 0;
        twice += values[repeats + slot] ?? 0;
      }
      for (let slot = letter; slot < repeats; slot += letterCount) {
        const here = evenness((values[slot] ?? 0) + (values[repeats + slot] ?? 0));
        values[slot] = here + evenness(once);
        values[repeats + slot] = here + evenness(twice);
      }
    }
  }

  /** At most `count` of some guesses. */
  pick(guesses: readonly number[], count: number): readonly number[] {
    if (guesses.length <= count) return guesses;
    const { length } = this.#codes;
    const [slots, values] = [this.#slots, this.#values];
    const picked = new Array<number>(count).fill(0);
    const scores = new Float64Array(count).fill(-Infinity);
    for (const guess of guesses) {
      let score = 0;
      for (let at = guess * length, end = at + length; at < end; at++) {
        score += values[slots[at] ?? 0] ?? 0;
      }
      let rank = count - 1;
      if (score <= (scores[rank] ?? 0)) continue;
      for (; rank > 0 && (scores[rank - 1] ?? 0) < score; rank--) {
        scores[rank] = scores[rank - 1] ?? 0;
        picked[rank] = picked[rank - 1] ?? 0;
      }
      scores[rank] = score;
      picked[rank] = guess;
    }
    return picked;
  }
}

/** How well a question divides the words, if this share of them answer yes. */
function evenness(share: number): number {
  return share * (1 - share);
}
