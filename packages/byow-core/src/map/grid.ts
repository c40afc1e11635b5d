import { IS_SOLID } from '../tiles.js';
import type { Position, Size, World } from '../world.js';

/** A cell that has not been seen. */
export const UNKNOWN = 0;
/** A cell that can be walked on and seen through. */
export const OPEN = 1;
/** A wall, or unused space. */
export const SOLID = 2;

/**
 * A floor as sight and search need it: one byte a cell, row by row from the top. No cell on the edge
 * is open, so each neighbour of an open cell is at `cell ± 1` or `cell ± width`, with no bounds check.
 */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

/** The grid of a world's terrain. */
export function gridOf({ width, height, rows }: World): Grid {
  const cells = new Uint8Array(width * height);
  rows.forEach((row, line) => {
    for (let x = 0; x < width; x++) {
      cells[line * width + x] = IS_SOLID[row.charCodeAt(x)] ? SOLID : OPEN;
    }
  });
  return { width, height, cells };
}

/** The number of a position's cell. */
export function cellOf({ width, height }: Size, { x, y }: Position): number {
  return (height - 1 - y) * width + x;
}

/** Where a numbered cell is. */
export function positionOf({ width, height }: Size, cell: number): Position {
  return { x: cell % width, y: height - 1 - Math.floor(cell / width) };
}

/** Whether a position is a whole cell within a world. */
export function isWithin({ width, height }: Size, { x, y }: Position): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

/** Whether a position can be walked on. */
export function isOpen(grid: Grid, position: Position): boolean {
  return isWithin(grid, position) && grid.cells[cellOf(grid, position)] === OPEN;
}

/** Whether a cell of a partly known grid lies beside one that has not been seen. */
export function bordersUnknown({ cells, width }: Grid, cell: number): boolean {
  return (
    cells[cell - width] === UNKNOWN ||
    cells[cell + 1] === UNKNOWN ||
    cells[cell + width] === UNKNOWN ||
    cells[cell - 1] === UNKNOWN
  );
}
