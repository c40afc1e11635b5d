import { createRandom, type Seed } from '@sprout-arcade/random';
import { isOnBoard, isSameCell, type Board, type Point } from './board.js';

/** The colours that an apple goes through, in order. */
export const APPLE_COLOURS = ['red', 'orange', 'yellow'] as const;

/** The colour of an apple, and of the segment that grows from it. */
export type AppleColour = (typeof APPLE_COLOURS)[number];

/** An apple stays red for this many moves, and then orange for as many again. */
export const MOVES_PER_COLOUR = 15;

/** An apple on the board. */
export interface Apple extends Point {
  /** The moves made since it appeared. */
  readonly lifeTime: number;
}

/** Chooses a free cell for the next apple. It is never asked when the board is full. */
export type PlaceApple = (board: Board, body: readonly Point[]) => Point;

/** The colour that an apple shows now, and scores as if the next move eats it. */
export function appleColour({ lifeTime }: Pick<Apple, 'lifeTime'>): AppleColour {
  return APPLE_COLOURS[Math.floor(lifeTime / MOVES_PER_COLOUR)] ?? 'yellow';
}

/** The n-th cell outside the body, counting from 1 in reading order. */
export function nthFreeCell({ cols, rows }: Board, body: readonly Point[], n: number): Point {
  const taken = new Uint8Array(cols * rows);
  for (const { x, y } of body) taken[y * cols + x] = 1;
  let free = 0;
  for (let cell = 0; cell < taken.length; cell++) {
    if (!taken[cell] && ++free === n) return { x: cell % cols, y: Math.floor(cell / cols) };
  }
  throw new RangeError(`n must be a whole number from 1 to ${free}, the free cells, not ${n}`);
}

/** Places one game's apples evenly over the free cells. A seed gives the same on every machine. */
export function seededApples(seed: Seed): PlaceApple {
  const random = createRandom(seed);
  return (board, body) =>
    nthFreeCell(board, body, random.int(1, board.cols * board.rows - body.length));
}

/** A new apple on the cell that `placeApple` chooses. It throws if that cell is not free. */
export function createApple(board: Board, body: readonly Point[], placeApple: PlaceApple): Apple {
  const { x, y } = placeApple(board, body);
  const apple = { x, y, lifeTime: 0 };
  const isCell = Number.isInteger(x) && Number.isInteger(y) && isOnBoard(board, apple);
  if (!isCell || body.some((cell) => isSameCell(cell, apple))) {
    throw new RangeError(`an apple must be placed on a free cell, and (${x}, ${y}) is not one`);
  }
  return apple;
}
