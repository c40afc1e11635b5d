import type { Random } from '@sprout-arcade/random';
import { TILES, type Tile } from '../tiles.js';
import type { FloorBuilder } from './floor-builder.js';
import { PILLARED_HALL, RECTANGLE } from './shapes.js';
import type { Flooring, FloorStyle } from './style.js';

/** A room's bounding box, in nodes. */
export interface Box {
  readonly col: number;
  readonly row: number;
  readonly cols: number;
  readonly rows: number;
}

/** How many boxes are tried for each node of the lattice. */
const TRIES_PER_NODE = 0.4;

/** In nodes. */
const MIN_SIDE = 2;

/** In cells. A larger rectangle looks empty without pillars. */
const LARGEST_BARE_ROOM = 90;

/** Scatters boxes, large ones first, with a lane of free nodes between any two for hallways. */
export function scatterRooms(builder: FloorBuilder, style: FloorStyle, random: Random): Box[] {
  const taken = new Uint8Array(builder.cols * builder.rows);
  const boxes: Box[] = [];

  function isFree({ col, row, cols, rows }: Box): boolean {
    for (let y = row; y < row + rows; y++) {
      for (let x = col; x < col + cols; x++) if (taken[y * builder.cols + x]) return false;
    }
    return true;
  }

  function reserve({ col, row, cols, rows }: Box): void {
    const left = Math.max(col - 1, 0);
    const right = Math.min(col + cols + 1, builder.cols);
    for (let y = Math.max(row - 1, 0); y <= row + rows; y++) {
      taken.fill(1, y * builder.cols + left, y * builder.cols + right);
    }
  }

  /** A side's length in nodes. A `roll` from 0 to 15 takes 35% to 100% of what `scale` allows. */
  function side(most: number, scale: number, roll: number): number {
    return MIN_SIDE + Math.round((most - MIN_SIDE) * scale * (0.35 + (0.65 * roll) / 15));
  }

  const tries = Math.ceil(taken.length * TRIES_PER_NODE);
  for (let done = 0; done < tries; done++) {
    const scale = (1 - done / tries) * (1 - done / tries);
    // Random numbers are most of a try's cost, so one gives the size: 4 bits a side, and 1 to widen.
    const roll = random.int(0, 511);
    const cols = side(style.maxCols, scale, roll & 15) + (roll >> 8);
    const rows = side(style.maxRows, scale, (roll >> 4) & 15);
    const spare = builder.cols - cols + 1;
    const place = random.int(0, spare * (builder.rows - rows + 1) - 1);
    const box = { col: place % spare, row: Math.floor(place / spare), cols, rows };
    if (!isFree(box)) continue;
    reserve(box);
    boxes.push(box);
  }
  return boxes;
}

/** Chooses the ground at (x, y), each of which runs from −1 to 1 across the room. */
function groundOf(flooring: Flooring, x: number, y: number, random: Random): Tile {
  // The squared distance from the middle. A pool is a disc, and moss is a disc with a ragged edge.
  const fromMiddle = x * x + y * y;
  switch (flooring) {
    case 'stone':
      return TILES.floor;
    case 'boards':
      return TILES.boards;
    case 'garden':
      return fromMiddle < 0.45 + random.float() * 0.7 ? TILES.moss : TILES.floor;
    case 'pool':
      return fromMiddle < 0.42 ? TILES.water : TILES.floor;
  }
}

/** Digs a room of some shape in a box, and gives its cells. */
export function digRoom(
  builder: FloorBuilder,
  box: Box,
  style: FloorStyle,
  random: Random,
): number[] {
  const width = 2 * box.cols - 1;
  const height = 2 * box.rows - 1;
  const shorter = Math.min(width, height);
  const wanted = random.pick(style.shapes);
  const fitting = wanted.minSide <= shorter ? wanted : RECTANGLE;
  const isBare = fitting === RECTANGLE && width * height > LARGEST_BARE_ROOM;
  const isFloor = (isBare ? PILLARED_HALL : fitting).outline(width, height, random);
  const drawn = random.pick(style.floorings);
  const flooring = drawn === 'pool' && shorter < 5 ? 'stone' : drawn;

  const corner = builder.cellOf(box.col, box.row);
  const cells: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isFloor(x, y)) continue;
      const cell = corner + y * builder.width + x;
      const tile = groundOf(flooring, (2 * x + 1) / width - 1, (2 * y + 1) / height - 1, random);
      builder.dig(cell, tile);
      cells.push(cell);
    }
  }
  return cells;
}
