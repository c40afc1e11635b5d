import type { Point } from '@sprout-arcade/snake-core';

/** The step from a cell to the next, of length 1 even where it leaves by one edge for the other. */
export function stepBetween(from: Point, to: Point): Point {
  const unit = (gap: number): number => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
  return { x: unit(to.x - from.x), y: unit(to.y - from.y) };
}
