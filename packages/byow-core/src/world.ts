import { terrainOf, TILES, type Tile } from './tiles.js';

/** A cell. (0, 0) is the bottom left, and y grows upwards. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A world's extent, in tiles. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The terrain of one floor, without what stands on it. */
export interface World extends Size {
  /** One tile character a cell, top row first, so that it prints as the map. */
  readonly rows: readonly string[];
}

/** The size of a world unless another is asked for. */
export const DEFAULT_SIZE: Size = { width: 80, height: 30 };
const SMALLEST: Size = { width: 40, height: 20 };
const LONGEST_SIDE = 1000;

/** Throws unless worlds of this size can be made. */
export function checkSize(size: Size): void {
  for (const side of ['width', 'height'] as const) {
    const length = size[side];
    if (!Number.isInteger(length) || length < SMALLEST[side] || length > LONGEST_SIDE) {
      throw new RangeError(
        `${side} must be a whole number from ${SMALLEST[side]} to ${LONGEST_SIDE}, not ${length}`,
      );
    }
  }
}

/** The terrain of a cell. Beyond the world's edge there is nothing. */
export function terrainAt({ rows, height }: World, { x, y }: Position): Tile {
  const row = rows[height - 1 - y] ?? '';
  return (x >= 0 && x < row.length ? terrainOf(row.charCodeAt(x)) : undefined) ?? TILES.nothing;
}

/** Whether two positions are one cell. */
export function isSameCell(a: Position, b: Position): boolean {
  return a.x === b.x && a.y === b.y;
}
