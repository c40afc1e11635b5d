import { countBits, placesOf, type Group, type Vocabulary } from './vocabulary.js';

/** In hard mode, the guesses so far. In normal mode they do not matter, and it is null. */
export type Trail = readonly (readonly Group[])[] | null;

/** The lists are forgotten once they take about this many bytes. */
const MOST_BYTES = 2 ** 24;
const BYTES_PER_LIST = 400;

/**
 * What hard mode demands of the next guess, as 16 bits. 0 allows every guess.
 *
 * Invariant: every remaining answer meets the demands, so they can be written as places of any one
 * of them. The low byte has the places that must be kept. The high byte marks, for a letter that
 * must occur k times, its first k places. For one answer, equal demands give equal bits.
 */
export function demandsOn(answer: readonly Group[], played: NonNullable<Trail>): number {
  let demands = 0;
  for (const { letter, places } of answer) {
    for (const guess of played) {
      const guessed = placesOf(guess, letter);
      let unshown = places;
      for (let rest = guessed; rest !== 0; rest &= rest - 1) unshown &= unshown - 1;
      demands |= (places & guessed) | ((places ^ unshown) << 8);
    }
  }
  return demands;
}

/** The guesses that meet some demands, and the lists that have been filtered from them. */
interface List {
  readonly guesses: Int32Array;
  readonly narrower: Map<number, List>;
}

/** The guesses that have a letter at the `kept` places, and so many copies of it. */
function keep(
  guesses: Int32Array,
  placesByWord: Uint8Array,
  kept: number,
  copies: number,
): Int32Array {
  const passed = guesses.slice();
  let count = 0;
  for (const guess of guesses) {
    const places = placesByWord[guess] ?? 0;
    if (places !== 0 && (places & kept) === kept && countBits(places) >= copies)
      passed[count++] = guess;
  }
  return passed.slice(0, count);
}

/** Lists the legal guesses. Each list is filtered from one with a letter's demands fewer, once. */
export class LegalGuesses {
  private readonly vocabulary: Vocabulary;
  private readonly all: List;
  /** By letter, and then by word. */
  private places: (Uint8Array | undefined)[] = [];
  private bytes = 0;

  constructor(vocabulary: Vocabulary) {
    const guesses = new Int32Array(vocabulary.words.length).map((_, guess) => guess);
    this.vocabulary = vocabulary;
    this.all = { guesses, narrower: new Map() };
  }

  /** In rising order, for demands that were written as places of `answer`. Do not change it. */
  meeting(answer: number, demands: number): Int32Array {
    if (this.bytes > MOST_BYTES) {
      this.all.narrower.clear();
      this.places = [];
      this.bytes = 0;
    }
    let list = this.all;
    for (const { letter, places } of this.vocabulary.groups[answer] ?? []) {
      const copies = countBits(places & (demands >> 8));
      if (copies > 0) list = this.narrow(list, letter, places & demands, copies);
    }
    return list.guesses;
  }

  private placesOfLetter(letter: number): Uint8Array {
    const known = this.places[letter];
    if (known) return known;
    const { words = [], places = [] } = this.vocabulary.holders[letter] ?? {};
    const byWord = new Uint8Array(this.vocabulary.words.length);
    words.forEach((word, index) => (byWord[word] = places[index] ?? 0));
    this.bytes += byWord.length;
    return (this.places[letter] = byWord);
  }

  private narrow(wider: List, letter: number, kept: number, copies: number): List {
    const key = (letter * 16 + copies) * 256 + kept;
    let list = wider.narrower.get(key);
    if (!list) {
      const guesses = keep(wider.guesses, this.placesOfLetter(letter), kept, copies);
      this.bytes += guesses.byteLength + BYTES_PER_LIST;
      wider.narrower.set(key, (list = { guesses, narrower: new Map() }));
    }
    return list;
  }
}
