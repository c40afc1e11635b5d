import type { Position } from '../world.js';
import { cellOf, isOpen, OPEN, positionOf, type Grid } from './grid.js';

/** The result of a breadth-first search. */
export interface Flood {
  /** For each cell that was reached, 1 more than its steps from the start. Elsewhere 0. */
  readonly marks: Uint16Array;
  /** The nearest goal, if one was asked for and reached. */
  readonly goal: number | null;
}

interface Limits {
  readonly maxSteps?: number;
  readonly isGoal?: (cell: number) => boolean;
}

/** The most steps that a 16-bit mark can hold. */
export const MOST_STEPS = 0xfffe;

/** Marks a cell if it is open and has no mark yet, and says whether it did. */
function claim(cells: Uint8Array, marks: Uint16Array, cell: number, mark: number): boolean {
  if (cells[cell] !== OPEN || marks[cell] !== 0) return false;
  marks[cell] = mark;
  return true;
}

/** Breadth-first search from an open cell. Every step costs the same, so it finds shortest paths. */
export function flood(grid: Grid, from: Position, limits: Limits = {}): Flood {
  const { maxSteps = MOST_STEPS, isGoal } = limits;
  const lastMark = maxSteps + 1;
  const { cells, width } = grid;
  const marks = new Uint16Array(cells.length);
  const start = cellOf(grid, from);
  const queue = [start];
  marks[start] = 1;

  for (const cell of queue) {
    if (isGoal?.(cell)) return { marks, goal: cell };
    const mark = (marks[cell] ?? 0) + 1;
    if (mark > lastMark) continue;
    if (claim(cells, marks, cell - width, mark)) queue.push(cell - width);
    if (claim(cells, marks, cell + 1, mark)) queue.push(cell + 1);
    if (claim(cells, marks, cell + width, mark)) queue.push(cell + width);
    if (claim(cells, marks, cell - 1, mark)) queue.push(cell - 1);
  }
  return { marks, goal: null };
}

/** A shortest path from a cell that a flood reached back to its start, with both ends. */
export function pathBack(grid: Grid, { marks }: Flood, from: number): Position[] {
  const path = [positionOf(grid, from)];
  const { width } = grid;
  let cell = from;
  for (let mark = (marks[from] ?? 0) - 1; mark > 0; mark--) {
    if (marks[cell - width] === mark) cell -= width;
    else if (marks[cell + 1] === mark) cell += 1;
    else cell += marks[cell + width] === mark ? width : -1;
    path.push(positionOf(grid, cell));
  }
  return path;
}

/** A shortest path between two cells, with both ends, or null if there is none. */
export function findPath(grid: Grid, from: Position, to: Position): Position[] | null {
  if (!isOpen(grid, from) || !isOpen(grid, to)) return null;
  const goal = cellOf(grid, from);
  const found = flood(grid, to, { isGoal: (cell) => cell === goal });
  return found.goal === null ? null : pathBack(grid, found, goal);
}
