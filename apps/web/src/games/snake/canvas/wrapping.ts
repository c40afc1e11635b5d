import { stepBetween } from '@sprout-arcade/play/snake';
import type { Board } from '@sprout-arcade/snake-core';
import type { Point, Shape } from '@sprout-arcade/tile-renderer';

/** A chain of cells laid out unbroken, running off the board where it wraps round. */
export function unwrap(cells: readonly Point[]): Point[] {
  let last: Point | undefined;
  return cells.map((cell, index) => {
    const { x, y } = stepBetween(cells[index - 1] ?? cell, cell);
    last = last ? { x: last.x + x, y: last.y + y } : cell;
    return last;
  });
}

/** No shape reaches further than this from its points, in cells. */
const REACH = 0.6;

/** The shifts by whole sides that bring some of a range of coordinates onto the board. */
function shiftsOnto(side: number, coordinates: readonly number[]): number[] {
  const first = Math.floor((Math.min(...coordinates) - REACH) / side);
  const last = Math.floor((Math.max(...coordinates) + REACH) / side);
  return Array.from({ length: last - first + 1 }, (_, lap) => -(first + lap) * side);
}

/** Shapes that run off the board, drawn again wherever they come back on. */
export function wrapShapes(shapes: readonly Shape[], { cols, rows }: Board): Shape[] {
  return shapes.flatMap((shape) => {
    const points = shape.type === 'line' ? shape.points : [shape.centre];
    const shifted = (across: number, down: number): Shape => {
      const shift = ({ x, y }: Point): Point => ({ x: x + across, y: y + down });
      return shape.type === 'line'
        ? { ...shape, points: points.map(shift) }
        : { ...shape, centre: shift(shape.centre) };
    };
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    return shiftsOnto(cols, xs).flatMap((x) => shiftsOnto(rows, ys).map((y) => shifted(x, y)));
  });
}
