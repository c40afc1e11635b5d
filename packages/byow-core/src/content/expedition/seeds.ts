import type { Colour } from '@sprout-arcade/tile-renderer';
import type { Effect } from './effect.js';

/** All that the rules know of one kind of seed: where it blooms, and what that does. */
export interface SeedDefinition extends Effect {
  readonly colour: Colour;
  /** In cells. 0 is one cell, and 1 the square of nine. */
  readonly radius: number;
  /** Whether it blooms in a row across the throw, and not all round. */
  readonly isRow?: true;
  /** Whether its radius is 1 more when it lands on moss. */
  readonly lovesMoss?: true;
  /** Whether it runs through all the water that it touches. */
  readonly followsWater?: true;
  /** Whether it jumps from each creature that it hits to those beside it. */
  readonly jumps?: true;
  /** What it leaves where it lands. Honey lasts for the seed's `turns`. */
  readonly leaves?: 'lamp' | 'honey';
  /** How often it is found, beside the others. */
  readonly weight: number;
}

const DEFINITIONS = {
  flame: { colour: 0xff7030, weight: 4, radius: 1, damage: 5, hazard: 'fire', cloud: 'fire' },
  thorn: {
    colour: 0xd0708c,
    weight: 3,
    radius: 1,
    isRow: true,
    lovesMoss: true,
    damage: 7,
    hazard: 'thorns',
    status: 'held',
    turns: 3,
    ground: 'thorns',
  },
  puff: {
    colour: 0xe59bff,
    weight: 3,
    radius: 1,
    lovesMoss: true,
    hazard: 'spores',
    status: 'asleep',
    turns: 8,
    cloud: 'spores',
  },
  vine: {
    colour: 0x58c060,
    weight: 2,
    radius: 0,
    damage: 3,
    pulls: true,
    status: 'stunned',
    turns: 3,
  },
  gust: { colour: 0xf0f0e0, weight: 3, radius: 1, damage: 2, push: 4 },
  dew: {
    colour: 0x5fb4dc,
    weight: 2,
    radius: 2,
    damage: 6,
    hazard: 'water',
    ground: 'water',
  },
  spark: {
    colour: 0xfff060,
    weight: 4,
    radius: 0,
    followsWater: true,
    jumps: true,
    damage: 11,
    hazard: 'spark',
  },
  frost: {
    colour: 0xd0f0ff,
    weight: 3,
    radius: 1,
    followsWater: true,
    damage: 3,
    hazard: 'frost',
    status: 'frozen',
    turns: 3,
    ground: 'ice',
  },
  glow: {
    colour: 0xffd070,
    weight: 2,
    radius: 2,
    damage: 8,
    hazard: 'light',
    status: 'stunned',
    turns: 2,
    oil: 50,
    leaves: 'lamp',
  },
  grass: {
    colour: 0xa8d860,
    weight: 2,
    radius: 2,
    lovesMoss: true,
    status: 'held',
    turns: 3,
    ground: 'grass',
  },
  lure: { colour: 0xffc040, weight: 2, radius: 0, turns: 8, leaves: 'honey' },
  mend: { colour: 0xff8fb0, weight: 3, radius: 1, healing: 10, ground: 'moss' },
} as const satisfies Record<string, SeedDefinition>;

/** A stable code for a kind of seed. */
export type SeedKind = keyof typeof DEFINITIONS;

/** Every kind of seed. */
export const SEEDS: Readonly<Record<SeedKind, SeedDefinition>> = DEFINITIONS;
