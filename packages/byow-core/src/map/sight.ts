import type { Position } from '../world.js';
import { cellOf, OPEN, type Grid } from './grid.js';

/** How far a player sees, in cells. */
export const SIGHT_RADIUS = 9;

/**
 * The cells that can be seen from an open one, walls included. Cells on a diagonal may come twice.
 *
 * This is symmetric shadowcasting, as Albert Ford describes it: an open cell is seen only when its
 * centre is in view of ours, so of two open cells each sees the other or neither does. Slopes are
 * fractions of whole numbers, so that no rounding can favour one end.
 */
export function cellsInSight(grid: Grid, from: Position, radius = SIGHT_RADIUS): number[] {
  const { cells, width } = grid;
  const origin = cellOf(grid, from);
  const limit = radius * radius + radius;
  const seen = [origin];
  let ahead = 0;
  let across = 0;

  /** Scans the row `depth` cells ahead, between the slopes `low / lowRun` and `high / highRun`. */
  function scan(depth: number, low: number, lowRun: number, high: number, highRun: number): void {
    if (depth > radius) return;
    const first = Math.floor((2 * depth * low + lowRun) / (2 * lowRun)) | 0;
    const last = Math.ceil((2 * depth * high - highRun) / (2 * highRun)) | 0;
    let wasOpen = false;
    for (let side = first; side <= last; side++) {
      const cell = origin + depth * ahead + side * across;
      const isOpen = cells[cell] === OPEN;
      const isInView = side * lowRun >= depth * low && side * highRun <= depth * high;
      if ((isInView || !isOpen) && depth * depth + side * side <= limit) seen.push(cell);

      if (side > first && isOpen && !wasOpen) {
        low = 2 * side - 1;
        lowRun = 2 * depth;
      }
      if (wasOpen && !isOpen) scan(depth + 1, low, lowRun, 2 * side - 1, 2 * depth);
      wasOpen = isOpen;
    }
    if (wasOpen) scan(depth + 1, low, lowRun, high, highRun);
  }

  for (ahead of [-width, 1, width, -1]) {
    across = Math.abs(ahead) === 1 ? width : 1;
    scan(1, -1, 1, 1, 1);
  }
  return seen;
}
