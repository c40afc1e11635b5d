import { Direction } from '../board.js';
import { facing, sideOf, type Grid, type Sides } from './grid.js';

/** The way that one of `count` rows or columns runs, or 0 if it may run either way. */
function laneOf(index: number, count: number, first: Sides): Sides {
  // The last lane must run against the first, so an odd count needs slack to change step in.
  if (count % 2 === 1 && index >= count - 3) return index === count - 1 ? facing(first) : 0;
  return index % 2 === 0 ? first : facing(first);
}

/**
 * For each cell, the sides that lead against the traffic, where rows and columns are one-way
 * streets that alternate. A snake that keeps to them leaves gaps of even width, which a cycle can
 * go into and come out of.
 *
 *       ↑ ↓ ↑ ↓
 *     → · · · ·
 *     ← · · · ·
 */
export function wrongWays(grid: Grid): Uint8Array {
  const { cols, rows } = grid.board;
  const sides = new Uint8Array(grid.size);
  for (const cell of grid.cells) {
    const { x, y } = grid.pointOf(cell);
    sides[cell] = facing(
      laneOf(x, cols, sideOf(Direction.UP)) | laneOf(y, rows, sideOf(Direction.RIGHT)),
    );
  }
  return sides;
}
