import { shareOf } from './feedback-table.js';
import { countBits, type Vocabulary } from './vocabulary.js';

/** Guesses as bits: guess g is bit `g % 32` of element `g >> 5`. */
export type GuessSet = Int32Array;

/** The cache starts again when it holds this many bytes. */
const MOST_BYTES = 2 ** 25;

const Kind = { PLACES: 0, COPIES: 1, TELLS_APART: 2 } as const;

/** The guesses that meet a condition on one letter. Each set is made once: do not change it. */
export class GuessSets {
  readonly all: GuessSet;
  readonly #vocabulary: Vocabulary;
  readonly #cache = new Map<number, GuessSet>();

  constructor(vocabulary: Vocabulary) {
    const count = vocabulary.words.length;
    this.#vocabulary = vocabulary;
    this.all = new Int32Array(Math.ceil(count / 32)).fill(-1);
    this.all[this.all.length - 1] = -1 >>> (-count & 31);
  }

  /** The guesses that have a letter at all of these places. */
  withPlaces(letter: number, places: number): GuessSet {
    return this.#select(Kind.PLACES, letter, places, (held) => (held & places) === places);
  }

  /** The guesses that have a letter at least this often. */
  withCopies(letter: number, copies: number): GuessSet {
    return this.#select(Kind.COPIES, letter, copies, (held) => countBits(held) >= copies);
  }

  /** The guesses in which a letter is coloured differently by answers that have it at `a` and `b`. */
  tellingApart(letter: number, a: number, b: number): GuessSet {
    const pair = a < b ? (a << 8) | b : (b << 8) | a;
    const differs = (held: number): boolean => shareOf(held, a) !== shareOf(held, b);
    return this.#select(Kind.TELLS_APART, letter, pair, differs);
  }

  #select(kind: number, letter: number, detail: number, test: (held: number) => boolean): GuessSet {
    const key = (letter * 4 + kind) * 2 ** 16 + detail;
    const known = this.#cache.get(key);
    if (known) return known;

    const set = new Int32Array(this.all.length);
    const passes = new Uint8Array(1 << this.#vocabulary.wordLength);
    for (let held = 1; held < passes.length; held++) passes[held] = Number(test(held));
    const { words = [], places = [] } = this.#vocabulary.holders.get(letter) ?? {};
    for (let index = 0; index < words.length; index++) {
      const word = words[index] ?? 0;
      set[word >> 5] = (set[word >> 5] ?? 0) | ((passes[places[index] ?? 0] ?? 0) << word);
    }
    if (this.#cache.size * set.byteLength > MOST_BYTES) this.#cache.clear();
    this.#cache.set(key, set);
    return set;
  }
}
