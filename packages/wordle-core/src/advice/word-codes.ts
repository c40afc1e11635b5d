import type { LetterRules } from '../letter-rules.js';
import { GuessResult, scoreLetters } from '../score.js';
import { foldLetters } from '../word.js';

/** A guess as its distinct letters, each as `letter << 8 | places`, with a bit for each place. */
export type Guess = readonly number[];

/** The letter number of whatever no word has. */
const UNKNOWN = 0;

/** Results as a number in base 3, with a digit for each place: 0 absent, 1 present, 2 correct. */
export function feedbackOf(results: readonly GuessResult[]): number {
  return results.reduceRight<number>((sum, result) => 3 * sum + GuessResult.ABSENT - result, 0);
}

function countPlaces(places: number): number {
  return places === 0 ? 0 : 1 + countPlaces(places & (places - 1));
}

/**
 * Words as numbers, to score one guess against many of them. No table of feedbacks is built, so
 * the first advice is as quick as any other.
 *
 * Invariant: a feedback is the sum of one share for each distinct letter of the guess, and a share
 * depends only on that letter's places in the guess and in the hidden word.
 */
export class WordCodes {
  readonly length: number;
  readonly letterCount: number;
  /** The feedback of the hidden word itself, which is the highest. */
  readonly win: number;
  /** Each word's letter numbers in turn. */
  readonly letters: Uint16Array;
  readonly #count: number;
  readonly #rules?: LetterRules;
  readonly #numbers = new Map<string, number>();
  /** A letter's places in a word, at `letter * count + word`. */
  readonly #places: Uint8Array;
  /** By a letter's places in the guess, then in the hidden word. */
  readonly #shares: (Uint16Array | undefined)[] = [];
  readonly #guesses: (Guess | undefined)[];

  constructor(words: readonly string[], length: number, rules?: LetterRules) {
    const numbers = this.#numbers;
    this.length = length;
    this.win = 3 ** length - 1;
    this.#count = words.length;
    this.#rules = rules;
    this.#guesses = new Array<undefined>(words.length);
    this.letters = new Uint16Array(words.length * length);
    let at = 0;
    for (const word of words) {
      const letters = foldLetters(word, rules);
      if (letters.length !== length) {
        throw new RangeError(`"${word}" has ${letters.length} letters, but others have ${length}`);
      }
      for (const letter of letters) {
        if (!numbers.has(letter)) numbers.set(letter, numbers.size + 1);
        this.letters[at++] = numbers.get(letter) ?? UNKNOWN;
      }
    }
    this.letterCount = numbers.size + 1;
    const places = (this.#places = new Uint8Array(this.letterCount * words.length));
    for (at = 0; at < this.letters.length; at++) {
      const cell = (this.letters[at] ?? 0) * words.length + Math.floor(at / length);
      places[cell] = (places[cell] ?? 0) | (1 << (at % length));
    }
  }

  /** Any word of the right length as a guess, whether it is listed or not. */
  encode(word: string): Guess {
    const letters = foldLetters(word, this.#rules);
    return groupLetters(letters.map((letter) => this.#numbers.get(letter) ?? UNKNOWN));
  }

  /** A listed word as a guess. */
  guessOf(word: number): Guess {
    const start = word * this.length;
    return (this.#guesses[word] ??= groupLetters(
      this.letters.subarray(start, start + this.length),
    ));
  }

  /** Writes the feedback that each of some words would give. */
  score(guess: Guess, words: readonly number[], feedbacks: Uint16Array): void {
    const places = this.#places;
    let kept = 0;
    for (const group of guess) {
      const row = (group >> 8) * this.#count;
      const shares = this.#sharesOf(group & 255);
      for (let at = 0; at < words.length; at++) {
        const share = shares[places[row + (words[at] ?? 0)] ?? 0] ?? 0;
        feedbacks[at] = ((feedbacks[at] ?? 0) & kept) + share;
      }
      // The first letter overwrites what was there, which saves a pass to clear it.
      kept = -1;
    }
  }

  /** Those of some words that hard mode allows after a guess and its feedback. */
  keepLegal(words: readonly number[], guess: Guess, feedback: number): readonly number[] {
    let [correct, found] = [0, 0];
    for (let place = 1, rest = feedback; rest > 0; place <<= 1, rest = Math.floor(rest / 3)) {
      if (rest % 3 === 2) correct |= place;
      if (rest % 3 > 0) found |= place;
    }
    return guess.reduce((legal, group) => {
      const [row, fixed] = [(group >> 8) * this.#count, group & correct];
      const copies = countPlaces(group & found);
      if (copies === 0) return legal;
      return legal.filter((word) => {
        const places = this.#places[row + word] ?? 0;
        return (places & fixed) === fixed && countPlaces(places) >= copies;
      });
    }, words);
  }

  #sharesOf(guessed: number): Uint16Array {
    return this.#shares[guessed] ?? (this.#shares[guessed] = listShares(guessed, this.length));
  }
}

function listShares(guessed: number, length: number): Uint16Array {
  const spell = (places: number, other: string): string[] =>
    Array.from({ length }, (_, place) => ((places >> place) & 1 ? 'x' : other));
  const guess = spell(guessed, 'g');
  return new Uint16Array(1 << length).map((_, hidden) =>
    feedbackOf(scoreLetters(guess, spell(hidden, 'h'))),
  );
}

function groupLetters(letters: Iterable<number>): Guess {
  const groups = new Map<number, number>();
  let place = 1;
  for (const letter of letters) {
    groups.set(letter, (groups.get(letter) ?? letter << 8) | place);
    place <<= 1;
  }
  return [...groups.values()];
}
