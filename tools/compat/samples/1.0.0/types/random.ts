import type { Random, RandomState, Seed, createRandom, restoreRandom } from '@sprout-arcade/random';
import type { Builds, Reads } from '../support/shapes.js';

export type Types = [
  Reads<
    Random,
    {
      int: (min: number, max: number) => number;
      float: () => number;
      chance: (probability: number) => boolean;
      pick: <T>(items: readonly T[]) => T;
      shuffle: <T>(items: readonly T[]) => T[];
      state: () => RandomState;
    }
  >,
  Builds<RandomState, readonly number[]>,
  Builds<Seed, number | bigint>,
];

export type Values = [
  Reads<typeof createRandom, (seed: Seed) => Random>,
  Reads<typeof restoreRandom, (state: RandomState) => Random>,
];
