/** The least value that at least `share` of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** The middle value, or the lower of the middle two. */
export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
