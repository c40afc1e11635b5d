import type { Board } from '@sprout-arcade/snake-core';
import type { Point, Shape } from '@sprout-arcade/tile-renderer';

/** The step from a cell to the next, of length 1 even where it leaves by one edge for the other. */
export function stepBetween(from: Point, to: Point): Point {
  const unit = (gap: number): number => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
  return { x: unit(to.x - from.x), y: unit(to.y - from.y) };
}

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
