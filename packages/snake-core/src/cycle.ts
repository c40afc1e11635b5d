import { Direction, neighbour, type Board, type Point } from './board.js';

/** A closed route through every cell of a board, once each: a Hamiltonian cycle. */
export interface Cycle {
  /** The way that the route leaves a cell. */
  readonly exit: (cell: Point) => Direction;
  /** The moves along the route from one cell to another; 0 from a cell to itself. */
  readonly distance: (from: Point, to: Point) => number;
}

/** Each direction's mirror image in the diagonal through (0, 0). */
const TRANSPOSED = [Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT] as const;

/**
 * Down and up the columns, which must be even in number, and home along the top row.
 *
 *     ↓ ← ← ←
 *     ↓ → ↓ ↑
 *     → ↑ → ↑
 */
function combExit({ cols, rows }: Board, { x, y }: Point): Direction {
  if (y === 0) return x === 0 ? Direction.DOWN : Direction.LEFT;
  if (x % 2 === 0) return y === rows - 1 ? Direction.RIGHT : Direction.DOWN;
  return y === 1 && x < cols - 1 ? Direction.RIGHT : Direction.UP;
}

/** The cycle of a board with an even side. */
export function createCycle(board: Board): Cycle {
  const { cols, rows } = board;
  const length = cols * rows;
  const exit = (cell: Point): Direction =>
    cols % 2 === 0
      ? combExit(board, cell)
      : TRANSPOSED[combExit({ cols: rows, rows: cols }, { x: cell.y, y: cell.x })];

  const places = new Uint16Array(length);
  for (let place = 0, cell = { x: 0, y: 0 }; place < length; place++) {
    places[cell.y * cols + cell.x] = place;
    cell = neighbour(cell, exit(cell));
  }
  const placeOf = ({ x, y }: Point): number => places[y * cols + x] ?? 0;

  return { exit, distance: (from, to) => (placeOf(to) - placeOf(from) + length) % length };
}
