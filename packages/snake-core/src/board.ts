/** A cell. (0, 0) is the top left one. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The size of a board, in cells. */
export interface Board {
  readonly cols: number;
  readonly rows: number;
}

/** The ways to move, clockwise from left. */
export const Direction = { LEFT: 0, UP: 1, RIGHT: 2, DOWN: 3 } as const;

/** 0 left, 1 up, 2 right or 3 down. */
export type Direction = (typeof Direction)[keyof typeof Direction];

/** The board that Sprouthon is played on by default. */
export const STANDARD_BOARD: Board = Object.freeze({ cols: 16, rows: 15 });

/** Every direction, in the order of their numbers. */
export const DIRECTIONS: readonly Direction[] = Object.values(Direction);

/** Each direction's letter in a record of moves, in the same order. */
export const MOVE_LETTERS = 'LURD';

const SHORTEST_SIDE = 2;
const LONGEST_SIDE = 100;
const STEP_X = [-1, 0, 1, 0] as const;
const STEP_Y = [0, -1, 0, 1] as const;

/** Throws a `RangeError` for a board that no game can be played on. */
export function checkBoard({ cols, rows }: Board): void {
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  if (!fits(cols) || !fits(rows)) {
    throw new RangeError(
      `cols and rows must be whole numbers from ${SHORTEST_SIDE} to ${LONGEST_SIDE}, ` +
        `not ${cols} and ${rows}`,
    );
  }
}

/** Throws a `RangeError` for anything but a direction. */
export function checkDirection(wanted: Direction): void {
  if (!DIRECTIONS.includes(wanted)) {
    throw new RangeError(
      `direction must be the number 0, 1, 2 or 3, not ${typeof wanted} ${String(wanted)}`,
    );
  }
}

/** The direction of a letter in a record of moves. */
export function directionAt(moves: string, index: number): Direction {
  return MOVE_LETTERS.indexOf(moves.charAt(index)) as Direction;
}

/** The cell one move away, which may be off the board. */
export function neighbour({ x, y }: Point, direction: Direction): Point {
  return { x: x + STEP_X[direction], y: y + STEP_Y[direction] };
}

/** The direction straight back. */
export function opposite(direction: Direction): Direction {
  return ((direction + 2) % 4) as Direction;
}

/** Whether a cell lies within the board's edges. */
export function isOnBoard({ cols, rows }: Board, { x, y }: Point): boolean {
  return x >= 0 && x < cols && y >= 0 && y < rows;
}

/** Whether two points name one cell. */
export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}
