/** How play goes on for some words. Each figure is summed over them, by weight. */
export interface Outcome {
  /** Further guesses. A lost game is counted to its end. */
  readonly guesses: number;
  /** The weight of the words that are not found in time. */
  readonly lost: number;
}

/** A lost game is as bad as this many more guesses. */
const LOSS_COST = 20;

/** The further guesses that a word needs each time that the words grow e times as many. */
const GROWTH = 0.23;

/** With two guesses left, the share of those further guesses that lose the game. */
const LATE_RISK = 0.3;

/** What the search makes least. */
export function costOf({ guesses, lost }: Outcome): number {
  return guesses + LOSS_COST * lost;
}

/** The fewest guesses for words of a total weight: the likeliest at once, and the rest next. */
export function leastGuesses(total: number, heaviest: number): number {
  return 2 * total - heaviest;
}

/** The guesses beyond `leastGuesses` that such words usually need. It is none for two words. */
export function usualExcess(total: number, heaviest: number): number {
  return total > 2 * heaviest ? GROWTH * total * Math.log(total / (2 * heaviest)) : 0;
}

/** The cost of some words with so many guesses left, judged from their weights alone. */
export function estimateCost(total: number, heaviest: number, left: number): number {
  const excess = usualExcess(total, heaviest);
  const guesses = leastGuesses(total, heaviest) + excess;
  if (left > 2) return guesses;
  return guesses + LOSS_COST * (left === 2 ? LATE_RISK * excess : total - heaviest);
}
