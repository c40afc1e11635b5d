import type { Position } from '../world.js';
import { cellOf, isOpen, neighboursOf, OPEN, positionOf, type Grid } from './grid.js';

/** What a search found out. */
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

/** Breadth-first search from an open cell. Every step costs the same, so it finds shortest paths. */
export function flood(grid: Grid, from: Position, limits: Limits = {}): Flood {
  const { maxSteps = Infinity, isGoal } = limits;
  const { cells, width } = grid;
  const marks = new Uint16Array(cells.length);
  const queue: number[] = [];
  const start = cellOf(grid, from);

  function reach(cell: number, mark: number): void {
    if (cells[cell] !== OPEN || marks[cell] !== 0) return;
    marks[cell] = mark;
    queue.push(cell);
  }

  reach(start, 1);
  for (const cell of queue) {
    if (isGoal?.(cell)) return { marks, goal: cell };
    const mark = marks[cell] ?? 0;
    if (mark > maxSteps) continue;
    reach(cell - width, mark + 1);
    reach(cell + 1, mark + 1);
    reach(cell + width, mark + 1);
    reach(cell - 1, mark + 1);
  }
  return { marks, goal: null };
}

/** A shortest path from a cell that a flood reached back to its start, with both ends. */
export function pathBack(grid: Grid, { marks }: Flood, from: number): Position[] {
  const path = [positionOf(grid, from)];
  let cell = from;
  for (let mark = (marks[from] ?? 0) - 1; mark > 0; mark--) {
    cell = neighboursOf(grid, cell).find((next) => marks[next] === mark) ?? cell;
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
