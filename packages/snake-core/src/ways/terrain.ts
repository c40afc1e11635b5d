import { appleColour, type AppleColour } from '../apple.js';
import { DIRECTIONS, isOnBoard, isSameCell, type Direction, type Point } from '../board.js';
import { cellAhead, hitsBody, type Body } from '../game.js';
import type { Field, Obstacle, Snake } from './round.js';
import type { Tile } from './tiles.js';

/** The tile on a cell, or null for grass and for a cell off the board. */
export function tileAt({ board, tiles }: Field, cell: Point): Tile | null {
  if (tiles.length === 0 || !isOnBoard(board, cell)) return null;
  return tiles[cell.y * board.cols + cell.x] ?? null;
}

/** Whether gates of a colour let a head in on the next move. */
export function isGateOpen({ apples }: Field, colour: AppleColour): boolean {
  return apples.some((apple) => appleColour(apple) === colour);
}

/** Where a move from a cell leads, round an open edge or through a portal. */
export function destination(field: Field, from: Point, direction: Direction): Point {
  const cell = cellAhead(field, from, direction);
  const tile = tileAt(field, cell);
  return tile?.kind === 'portal' ? cellAhead(field, tile.twin, direction) : cell;
}

/** The move that leads from one cell to another, or null if none does. */
export function directionBetween(field: Field, from: Point, to: Point): Direction | null {
  return DIRECTIONS.find((way) => isSameCell(destination(field, from, way), to)) ?? null;
}

/** What stops a head from entering a cell, apart from a snake. */
export function tileObstacle(field: Field, cell: Point, direction: Direction): Obstacle | null {
  if (!isOnBoard(field.board, cell)) return 'wall';
  const tile = tileAt(field, cell);
  if (tile?.kind === 'hedge') return 'hedge';
  if (tile?.kind === 'gate' && !isGateOpen(field, tile.colour)) return 'gate';
  return tile?.kind === 'one-way' && tile.direction !== direction ? 'one-way' : null;
}

/** Whether a body will still lie on a cell after a move. Its tail stays only if it grows. */
function covers({ board, tiles }: Field, body: Body, cell: Point, grows: boolean): boolean {
  if (grows && isSameCell(body.at(-1) ?? body[0], cell)) return true;
  // The quick test skips segments by their distance, which a portal would make wrong.
  if (tiles.length === 0) return hitsBody({ board, body }, cell);
  return body.some((segment, index) => index < body.length - 1 && isSameCell(segment, cell));
}

/** A snake's move, before it is known whether it can be made. */
export interface Attempt {
  readonly snake: Snake;
  readonly direction: Direction;
  readonly cell: Point;
  /** The place in `apples` of the apple on that cell, or -1. */
  readonly meal: number;
}

/** Where a snake's move would lead, and what it would eat. */
export function attempt(field: Field, snake: Snake, direction: Direction): Attempt {
  const cell = destination(field, snake.body[0], direction);
  const meal = field.apples.findIndex((apple) => isSameCell(apple, cell));
  return { snake, direction, cell, meal };
}

/** What one move runs into, apart from another snake. */
export function obstacleOf(
  field: Field,
  { snake, direction, cell, meal }: Attempt,
): Obstacle | null {
  return (
    tileObstacle(field, cell, direction) ??
    (covers(field, snake.body, cell, meal >= 0) ? 'body' : null)
  );
}

/** Whether one snake runs into another that moves at the same time. */
export function collides(field: Field, own: Attempt, other: Attempt): boolean {
  // A snake that crashes does not move, so its tail stays as if it had grown.
  const keepsTail = other.meal >= 0 || obstacleOf(field, other) !== null;
  return isSameCell(own.cell, other.cell) || covers(field, other.snake.body, own.cell, keepsTail);
}
