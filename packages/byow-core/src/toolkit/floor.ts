import { createRandom } from '@sprout-arcade/random';
import { sizeOf } from '../game.js';
import { generate } from '../generation/generate.js';
import { isOpen, positionOf } from '../map/grid.js';
import { findSeedFault, seedError } from '../seed.js';
import type { Position, Size, World } from '../world.js';
import type { TileMap } from './tile-map.js';

/** Rooms and hallways with nothing in them. (0, 0) is the bottom left, so it is in the last row. */
export interface GeneratedFloor extends World, TileMap {
  /** The ground cells of each room. */
  readonly rooms: readonly (readonly Position[])[];
}

/** The terrain of a seed's first floor in the classic game. Throws on a bad seed or size. */
export function generateFloor(
  seed: bigint | number | string,
  size: Partial<Size> = {},
): GeneratedFloor {
  if (typeof seed === 'number' && seed > Number.MAX_SAFE_INTEGER) {
    throw new RangeError('a number this large has lost digits: give the seed as a bigint or text');
  }
  const fault = findSeedFault(String(seed));
  if (fault) throw seedError(fault);
  const { world, grid, rooms } = generate(sizeOf(size), createRandom(BigInt(seed)));
  return {
    ...world,
    rooms: rooms.map((cells) => cells.map((cell) => positionOf(grid, cell))),
    isOpen: (x, y) => isOpen(grid, { x, y }),
  };
}
