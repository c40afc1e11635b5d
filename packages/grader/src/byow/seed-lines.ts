import { firstFailure, type Failure } from '../sheet/sheet.js';
import { expectDifferent, expectSame, isFailure, keysFor, type Builder } from './builder.js';

const LARGEST_SEED = 2n ** 63n - 1n;

/**
 * Seeds that an int, a double or a long cannot read or tell apart, smallest first. No pair differs only
 * in its top 16 bits, which Java's own `Random` drops.
 */
const LARGE_PAIRS = [
  [2n ** 31n, 2n ** 31n + 1n],
  [5n, 2n ** 32n + 5n],
  [2n ** 53n, 2n ** 53n + 1n],
  [LARGEST_SEED - 1n, LARGEST_SEED],
] as const;

/** Fails unless each of two key strings gives a world, and not the same one. */
export async function checkDifferent(
  builder: Builder,
  pair: readonly string[],
): Promise<Failure | undefined> {
  const worlds = [];
  for (const keys of pair) {
    const world = await builder.build(keys);
    if (isFailure(world)) return world;
    worlds.push({ keys, world });
  }
  return expectDifferent(builder, worlds);
}

/** Fails unless some runs end as one key string does. */
export async function checkSame(
  builder: Builder,
  keys: string,
  runs: readonly string[],
): Promise<Failure | undefined> {
  const world = await builder.build(keys);
  return isFailure(world) ? world : expectSame(builder, { keys, world }, runs);
}

/** Fails unless every digit of a seed counts, up to the largest. */
export function checkLargeSeeds(builder: Builder): Promise<Failure | undefined> {
  return firstFailure(LARGE_PAIRS, (pair) => checkDifferent(builder, pair.map(keysFor)));
}
