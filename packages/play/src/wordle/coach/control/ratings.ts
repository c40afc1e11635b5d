/** How a game would go on from one guess, with good play after it. */
export interface Evaluation {
  readonly guess: string;
  /** Further guesses, this one included, averaged over the words that remain. */
  readonly expected: number;
  /** The share of those words that are found in time. */
  readonly chance: number;
  /** Whether the search ended. It then proved `expected`, or else that no win is sure. */
  readonly isExact: boolean;
}

/** Skill and luck are each marked from 1 to this. */
export const TOP_MARK = 5;

/** In expected guesses beyond the best. A guess loses a mark for each of these that it reaches. */
const WASTE_STEPS = [0.05, 0.15, 0.3, 0.6];

/** The highest mark for a guess that `isRisky`. */
const RISKY_MARK = 3;

/** An estimate must give up this much of the chance of winning to be called risky. */
const RISKY_GAP = 0.05;

/** Whether every remaining word is found in time. */
export function isSure({ chance }: Evaluation): boolean {
  return chance === 1;
}

/** Whether it is proved that no strategy expects fewer guesses. */
export function isProved(evaluation: Evaluation): boolean {
  return evaluation.isExact && isSure(evaluation);
}

/** Winning in time comes first, and then fewer guesses. */
export function isWorse(a: Evaluation, b: Evaluation): boolean {
  return a.chance === b.chance ? a.expected > b.expected : a.chance < b.chance;
}

/** Whether a guess is proved to give up a sure win, or is clearly less likely to win than the best. */
export function isRisky(yours: Evaluation, best: Evaluation): boolean {
  if (yours.isExact) return !isSure(yours) && isSure(best);
  return best.chance - yours.chance >= RISKY_GAP;
}

/** How near a guess came to the best. It does not depend on which word was hidden. */
export function skillOf(yours: Evaluation, best: Evaluation): number {
  if (yours.chance === 0) return 1;
  const waste = yours.expected - best.expected;
  const mark = TOP_MARK - WASTE_STEPS.filter((step) => waste >= step).length;
  return isRisky(yours, best) ? Math.min(mark, RISKY_MARK) : mark;
}

/**
 * The chance that a guess would have left more than it did, with ties as halves. It averages one
 * half for every guess, good or bad, and so does not depend on skill. Each outcome is a feedback:
 * the weight of the words that give it, and the weight that it leaves.
 */
export function luckOf(
  outcomes: readonly { readonly weight: number; readonly left: number }[],
  left: number,
): number {
  let [beaten, total] = [0, 0];
  for (const outcome of outcomes) {
    beaten += (outcome.weight * (Math.sign(outcome.left - left) + 1)) / 2;
    total += outcome.weight;
  }
  return beaten / total;
}

/** Luck as a mark: one for each fifth. */
export function luckMark(luck: number): number {
  return Math.min(Math.floor(luck * TOP_MARK) + 1, TOP_MARK);
}
