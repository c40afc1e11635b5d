// Every interval here is two-sided, at 95%.

/** The mean of a sample, and half the width of its confidence interval, which takes two values. */
export interface Mean {
  readonly mean: number;
  readonly margin: number | null;
}

const Z = 1.959964;

/** Student's t for 1 to 4 degrees of freedom, where the series below is too rough. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776];

/** The variance of rounding to a whole number. */
const ROUNDING = 1 / 12;

/** Student's t, by its Cornish–Fisher series about the normal. */
function studentT(freedom: number): number {
  const first = (Z ** 3 + Z) / 4;
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
  const third = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384;
  return SMALL_T[freedom - 1] ?? Z + (first + (second + third / freedom) / freedom) / freedom;
}

function estimate(values: readonly number[], leastVariance: number): Mean {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  if (count < 2) return { mean, margin: null };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (count - 1);
  const margin = studentT(count - 1) * Math.sqrt(Math.max(variance, leastVariance) / count);
  return { mean, margin };
}

/** The mean of some values, with Student's interval. */
export function meanOf(values: readonly number[]): Mean {
  return estimate(values, 0);
}

/** Wilson's interval for a share, which is still wide when a few games are all won. */
export function shareInterval(hits: number, count: number): [low: number, high: number] {
  const middle = (hits + Z ** 2 / 2) / (count + Z ** 2);
  const half = (Z * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4)) / (count + Z ** 2);
  return [hits === 0 ? 0 : middle - half, hits === count ? 1 : middle + half];
}

/**
 * A paired t-test of whole numbers from the same games: 1 if the first are higher, −1 if they are
 * lower, and 0 if it may be noise. Two equal differences are no proof that all would be, so the
 * variance is never taken as less than that of rounding.
 */
export function comparePaired(first: readonly number[], second: readonly number[]): number {
  const differences = first.map((value, game) => value - (second[game] ?? 0));
  const { mean, margin } = estimate(differences, ROUNDING);
  return margin !== null && Math.abs(mean) > margin ? Math.sign(mean) : 0;
}
