import type { Colour } from './colour.js';
import type { Point, Shape } from './shape.js';
import type { Tile } from './tile.js';

/** What one square of a frame shows. */
export interface Cell<T extends Tile = Tile> {
  readonly tile: T;
  /** What the tile stands on. It shows through the tile's image, or behind its character. */
  readonly ground?: Tile;
  /** The light that falls here; white by default. In a picture, a cell with none (0) is left clear. */
  readonly light?: Colour;
  /** The light on a standing tile, where it differs from that on its ground. */
  readonly glow?: Colour;
  /** Picks the cell out with a spot of this colour on the ground, as for a step of a path. */
  readonly mark?: Colour;
  /** How far from the cell a standing tile is drawn, in cells, so that it can slide into place. */
  readonly offset?: Point;
  /** Shows a bar over a standing tile, filled from 0 to 1. */
  readonly gauge?: number;
}

/** A grid's extent, in cells. */
export interface FrameSize {
  readonly cols: number;
  readonly rows: number;
}

/** One picture of a grid, ready for any back end. (0, 0) is the top left cell. */
export interface Frame<T extends Tile = Tile> extends FrameSize {
  /** Row by row, from the top. */
  readonly cells: readonly Cell<T>[];
  readonly shapes: readonly Shape[];
}

/** Makes a frame by asking what each cell shows. */
export function createFrame<T extends Tile>(
  { cols, rows }: FrameSize,
  cellOf: (x: number, y: number) => Cell<T>,
  shapes: readonly Shape[] = [],
): Frame<T> {
  if (![cols, rows].every((side) => Number.isInteger(side) && side > 0)) {
    throw new RangeError(`a frame's sides must be whole numbers above 0, not ${cols}×${rows}`);
  }
  const cells: Cell<T>[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) cells.push(cellOf(x, y));
  }
  return { cols, rows, cells, shapes };
}

/** The cell at a position, or undefined outside the frame. */
export function cellAt<T extends Tile>(frame: Frame<T>, { x, y }: Point): Cell<T> | undefined {
  return x >= 0 && x < frame.cols ? frame.cells[y * frame.cols + x] : undefined;
}

/** The frame's characters, one line a row, top row first. */
export function frameToText({ cols, rows, cells }: Frame): string {
  const characters = cells.map((cell) => cell.tile.character);
  const line = (y: number): string => characters.slice(y * cols, (y + 1) * cols).join('');
  return Array.from({ length: rows }, (_, y) => line(y)).join('\n');
}
