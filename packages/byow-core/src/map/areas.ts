import type { Position } from '../world.js';
import { directionTo, stepFrom } from './direction.js';
import { isOpen, type Grid } from './grid.js';

/** The open cells in a straight line from a cell towards another, as far as a wall. */
export function lineOf(grid: Grid, from: Position, to: Position, reach: number): Position[] {
  const direction = directionTo(from, to);
  const line: Position[] = [];
  while (direction && line.length < reach) {
    const next = stepFrom(line.at(-1) ?? from, direction);
    if (!isOpen(grid, next)) break;
    line.push(next);
  }
  return line;
}

/** The open cells among the eight round a cell. */
export function ringOf(grid: Grid, { x, y }: Position): Position[] {
  return [-1, 0, 1]
    .flatMap((across) => [-1, 0, 1].map((along) => ({ x: x + across, y: y + along })))
    .filter((cell) => (cell.x !== x || cell.y !== y) && isOpen(grid, cell));
}
