import type { Board } from '@sprout-arcade/snake-core';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Mark } from './painter.js';

/** No shape reaches further than this from its points, in cells. */
const REACH = 0.6;

/** The shifts by whole sides that bring some of a range of coordinates onto the board. */
function shiftsOnto(side: number, coordinates: readonly number[]): number[] {
  const first = Math.floor((Math.min(...coordinates) - REACH) / side);
  const last = Math.floor((Math.max(...coordinates) + REACH) / side);
  return Array.from({ length: last - first + 1 }, (_, lap) => -(first + lap) * side);
}

/** Shapes that run off the board, drawn again wherever they come back on. */
export function wrapShapes(shapes: readonly Mark[], { cols, rows }: Board): Mark[] {
  return shapes.flatMap((shape) => {
    const points = shape.type === 'line' ? shape.points : [shape.centre];
    const shifted = (across: number, down: number): Mark => {
      const shift = ({ x, y }: Point): Point => ({ x: x + across, y: y + down });
      return shape.type === 'line'
        ? { ...shape, points: points.map(shift) }
        : { ...shape, centre: shift(shape.centre) };
    };
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    return shiftsOnto(cols, xs).flatMap((x) => shiftsOnto(rows, ys).map((y) => shifted(x, y)));
  });
}
