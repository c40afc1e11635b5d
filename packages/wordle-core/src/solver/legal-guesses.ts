import type { GuessSet, GuessSets } from './guess-sets.js';
import { countBits, placesOf, type Group } from './vocabulary.js';

/**
 * What hard mode demands of the next guess, as 16 bits.
 *
 * Invariant: every remaining answer meets the demands, so they can be written as places of any one
 * of them. The low byte has the places that must be kept. The high byte marks, for a letter that
 * must occur k times, its first k places. For one answer, equal demands give equal bits.
 */
export function demandsOn(answer: readonly Group[], played: readonly (readonly Group[])[]): number {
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

/** Writes into `legal` the guesses that meet demands, which were written as places of `answer`. */
export function findLegal(
  legal: GuessSet,
  sets: GuessSets,
  answer: readonly Group[],
  demands: number,
): void {
  const keep = (set: GuessSet): void => {
    for (let block = 0; block < legal.length; block++) {
      legal[block] = (legal[block] ?? 0) & (set[block] ?? 0);
    }
  };
  legal.set(sets.all);
  for (const { letter, places } of answer) {
    const kept = places & demands;
    const copies = countBits(places & (demands >> 8));
    if (kept !== 0) keep(sets.withPlaces(letter, kept));
    if (copies > countBits(kept)) keep(sets.withCopies(letter, copies));
  }
}
