/** Counts an event under a key, and returns the count so far in this period, that event included. */
export type RateCounter = (key?: string) => number;

/** A counter in memory, which starts again from 0 at each multiple of `periodMs` on the clock. */
export function createRateCounter(periodMs: number, now: () => number): RateCounter {
  const counts = new Map<string, number>();
  let period = 0;
  return (key = '') => {
    const current = Math.floor(now() / periodMs);
    if (current !== period) counts.clear();
    period = current;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count;
  };
}
