import type { GuessSet, GuessSets } from './guess-sets.js';
import { placesOf, type AnswerSet, type Group, type Vocabulary } from './vocabulary.js';

/** Above this many collisions the sieve removes too few guesses to pay for itself. */
export const WIDEST_SIEVE = 8;

/** How unlike two answers are: a letter that one lacks counts 2, and one that has moved counts 1. */
function distance(a: readonly Group[], b: readonly Group[]): number {
  let sum = 2 * (a.length + b.length);
  for (const { letter, places } of a) {
    const other = placesOf(b, letter);
    if (other !== 0) sum -= other === places ? 4 : 3;
  }
  return sum;
}

/**
 * Discards guesses with many collisions, 32 at a time, without looking at the feedback table.
 *
 * It links each answer to the most similar of those before it. Invariant: an answer that a guess
 * does not tell from an earlier one is a collision, so a guess has at least as many collisions as
 * it has unbroken links, and no guess under the limit is ever discarded.
 */
export class Sieve {
  private readonly vocabulary: Vocabulary;
  private readonly sets: GuessSets;
  /** The guesses that break the link in hand. */
  private readonly breakers: GuessSet;
  /** At index c, the guesses that have left at most c links unbroken so far. */
  private readonly levels: GuessSet[];

  constructor(vocabulary: Vocabulary, sets: GuessSets) {
    this.vocabulary = vocabulary;
    this.sets = sets;
    this.breakers = sets.all.slice();
    this.levels = Array.from({ length: WIDEST_SIEVE }, () => sets.all.slice());
  }

  /** Those of `guesses` that may have under `limit` collisions. The next call overwrites it. */
  sift(answers: AnswerSet, guesses: GuessSet, limit: number): GuessSet {
    const { groups } = this.vocabulary;
    const levels = this.levels.slice(0, limit);
    for (const level of levels) level.set(guesses);

    const linked: (readonly Group[])[] = [];
    for (const answer of answers) {
      const word = groups[answer] ?? [];
      let nearest: readonly Group[] | undefined;
      let least = Infinity;
      for (const other of linked) {
        const apart = distance(word, other);
        if (apart < least) [nearest, least] = [other, apart];
      }
      if (nearest) this.link(word, nearest, levels);
      linked.push(word);
    }
    return levels[limit - 1] ?? guesses;
  }

  private link(a: readonly Group[], b: readonly Group[], levels: readonly GuessSet[]): void {
    const { breakers, sets } = this;
    breakers.fill(0);
    for (const { letter, places } of a) {
      const other = placesOf(b, letter);
      if (other !== places) unite(breakers, sets.tellingApart(letter, places, other));
    }
    for (const { letter, places } of b) {
      if (placesOf(a, letter) === 0) unite(breakers, sets.tellingApart(letter, places, 0));
    }
    for (let count = levels.length - 1; count >= 0; count--) {
      const level = levels[count] ?? breakers;
      const lower = count > 0 ? levels[count - 1] : undefined;
      if (lower)
        for (let block = 0; block < level.length; block++)
          level[block] = ((level[block] ?? 0) & (breakers[block] ?? 0)) | (lower[block] ?? 0);
      else
        for (let block = 0; block < level.length; block++)
          level[block] = (level[block] ?? 0) & (breakers[block] ?? 0);
    }
  }
}

function unite(target: GuessSet, other: GuessSet): void {
  for (let block = 0; block < target.length; block++) {
    target[block] = (target[block] ?? 0) | (other[block] ?? 0);
  }
}
