import {
  DIRECTIONS,
  isOnBoard,
  neighbour,
  type Board,
  type Direction,
  type Point,
} from '../board.js';

/** A cell's number in a `Grid`. */
export type Cell = number;

/** A set of a cell's sides, one bit for each direction. A single side is also a way to move. */
export type Sides = number;

/** The side that a direction leaves by. */
export function sideOf(direction: Direction): Sides {
  return 1 << direction;
}

/** The direction that leaves by a single side. */
export function directionOf(side: Sides): Direction {
  return (31 - Math.clz32(side)) as Direction;
}

/** One side of a set, or 0 if it is empty. */
export function firstSide(sides: Sides): Sides {
  return sides & -sides;
}

/** The side straight across. */
export function facing(side: Sides): Sides {
  return ((side << 2) | (side >> 2)) & 0b1111;
}

/** The next side clockwise. */
export function clockwise(side: Sides): Sides {
  return ((side << 1) | (side >> 3)) & 0b1111;
}

/**
 * Numbers a board's cells so that a move is one addition.
 * Invariant: a spare row lies above and below the board, and a spare column to its right. So every
 * cell has four numbered neighbours, and no move wraps round from one row to the next.
 */
export class Grid {
  readonly board: Board;
  /** The cells of the board. */
  readonly area: number;
  /** The difference between a cell's number and that of the one below. */
  readonly stride: number;
  /** The numbers in use, spare ones included. */
  readonly size: number;
  /** The board's cells in reading order. */
  readonly cells: readonly Cell[];
  /** For each cell, the sides that lead to another. A spare cell has none. */
  readonly exits: Uint8Array;
  private readonly offsets = new Int32Array(16);

  constructor(board: Board) {
    const { cols, rows } = board;
    this.board = board;
    this.area = cols * rows;
    this.stride = cols + 1;
    this.size = this.stride * (rows + 2);
    this.cells = Array.from({ length: this.area }, (_, index) =>
      this.cellAt({ x: index % cols, y: Math.floor(index / cols) }),
    );
    this.exits = new Uint8Array(this.size);
    for (const direction of DIRECTIONS) {
      const { x, y } = neighbour({ x: 0, y: 0 }, direction);
      this.offsets[sideOf(direction)] = y * this.stride + x;
    }
    for (const cell of this.cells) {
      this.exits[cell] = DIRECTIONS.filter((way) =>
        isOnBoard(board, neighbour(this.pointOf(cell), way)),
      ).reduce<Sides>((sides, way) => sides | sideOf(way), 0);
    }
  }

  cellAt({ x, y }: Point): Cell {
    return (y + 1) * this.stride + x;
  }

  pointOf(cell: Cell): Point {
    return { x: cell % this.stride, y: Math.floor(cell / this.stride) - 1 };
  }

  /** The cell across a single side. */
  beyond(cell: Cell, side: Sides): Cell {
    return cell + (this.offsets[side] ?? 0);
  }
}
