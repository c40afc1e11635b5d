import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expandSeed, type Seed } from './seed.js';

/** Four signed 32-bit integers. It survives JSON. */
export type RandomState = readonly number[];

/** A stream of random choices. Not for secrets: its outputs give its state away. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  readonly int: (min: number, max: number) => number;
  /** A number from 0 up to, but not including, 1. */
  readonly float: () => number;
  /** True with the given probability. */
  readonly chance: (probability: number) => boolean;
  /** One item of a list that is not empty. */
  readonly pick: <T>(items: readonly T[]) => T;
  /** A shuffled copy of a list. */
  readonly shuffle: <T>(items: readonly T[]) => T[];
  /** The position in the stream, for `restoreRandom`. */
  readonly state: () => RandomState;
}

/** Starts the stream that belongs to a seed. It is the same on every machine. */
export function createRandom(seed: Seed): Random {
  return restoreRandom(expandSeed(seed));
}

/** Continues a stream from a saved position. */
export function restoreRandom(state: RandomState): Random {
  if (state.length !== 4 || state.some((word) => word !== (word | 0)) || !state.some(Boolean)) {
    throw new RangeError('state must be four signed 32-bit integers, not all zero');
  }
  const generator = xoroshiro128plusFromState(state);

  function int(min: number, max: number): number {
    // pure-rand checks nothing, and can loop for ever on an empty range.
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(`min and max must be whole numbers in order, not ${min} and ${max}`);
    }
    return uniformInt(generator, min, max);
  }

  function pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('items must not be empty');
    return items[int(0, items.length - 1)] as T;
  }

  function shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = int(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }

  return {
    int,
    pick,
    shuffle,
    float: () => uniformFloat64(generator),
    chance: (probability) => uniformFloat64(generator) < probability,
    state: () => generator.getState(),
  };
}
