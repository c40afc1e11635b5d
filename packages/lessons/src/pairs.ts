import { wordKey } from '@sprout-arcade/dobble-core/symbols';
import type { Entry } from './list.js';

/** Whether two of a list's pairs, given by their places in it, must stay out of each other's deals. */
export type Clash = (first: number, second: number) => boolean;

/**
 * Two pairs clash if a side of one is, or goes with, a side of the other. So 3×4 and 2×6 clash, as
 * both are 12. So do big/grand and fat/gros in a list that also has big/gros.
 */
export function findClashes(words: readonly Entry[]): Clash {
  const sides = words.map(({ word, clue }) => [wordKey(word), wordKey(clue)]);
  const partners = new Map<string, Set<string>>();
  for (const both of sides) {
    for (const side of both) {
      const known = partners.get(side) ?? new Set();
      for (const partner of both) known.add(partner);
      partners.set(side, known);
    }
  }
  return (first, second) =>
    (sides[first] ?? []).some((side) =>
      sides[second]?.some((other) => partners.get(side)?.has(other)),
    );
}

/**
 * Up to `most` of the candidates, earliest first, that clash with neither the target nor each other.
 * It gives at least two, one for each card, or none if there are no such two.
 */
export function chooseDecoys(
  target: number,
  candidates: readonly number[],
  clash: Clash,
  most: number,
): number[] {
  const usable = candidates.filter((candidate) => !clash(target, candidate));
  for (const first of usable) {
    const chosen = [first];
    for (const next of usable) {
      if (chosen.length < most && !chosen.some((other) => clash(other, next))) chosen.push(next);
    }
    if (chosen.length > 1) return chosen;
  }
  return [];
}
