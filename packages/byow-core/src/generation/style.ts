import type { Random } from '@sprout-arcade/random';
import { RECTANGLE, ROOM_SHAPES, type RoomShape } from './shapes.js';

const FLOORINGS = ['stone', 'boards', 'garden', 'pool'] as const;

/** What covers a room's floor. */
export type Flooring = (typeof FLOORINGS)[number];

/** The generator's parameters for one floor. They make floors differ in character, not only in layout. */
export interface FloorStyle {
  /** The largest room's extent, in nodes. */
  readonly maxCols: number;
  readonly maxRows: number;
  /** Lists to pick from, in which favourites appear several times. */
  readonly shapes: readonly RoomShape[];
  readonly floorings: readonly Flooring[];
  /** The chance that two neighbouring rooms get a hallway that they could do without. */
  readonly loopChance: number;
}

function favourOne<T>(items: readonly T[], random: Random): T[] {
  const favourite = random.pick(items);
  return [...items, favourite, favourite, favourite];
}

/** Chooses a style at random. */
export function chooseStyle(random: Random): FloorStyle {
  return {
    maxCols: random.int(5, 10),
    maxRows: random.int(4, 6),
    shapes: [RECTANGLE, ...favourOne(ROOM_SHAPES, random)],
    floorings: ['stone', ...favourOne(FLOORINGS, random)],
    loopChance: random.pick([0.25, 0.4, 0.6]),
  };
}
