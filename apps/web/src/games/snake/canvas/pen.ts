import type { Colour, Point, Shape } from '@sprout-arcade/tile-renderer';

type Pair = readonly [x: number, y: number];

/** Draws a figure in its own coordinates, wherever it stands and however it is turned. */
interface Pen {
  readonly oval: (colour: Colour, centre: Pair, radii: Pair, tilt?: number) => Shape;
  readonly line: (colour: Colour, width: number, ...points: Pair[]) => Shape;
}

/** The point that lies `share` (0 to 1) of the way from `from` to `to`. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The middle of a cell. */
export function centreOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** A pen whose (0, 0) is `origin`. Rotation and tilt are clockwise, in whole turns. */
export function createPen(
  origin: Point,
  { scale = 1, rotation = 0 }: { scale?: number; rotation?: number },
): Pen {
  const cos = Math.cos(2 * Math.PI * rotation) * scale;
  const sin = Math.sin(2 * Math.PI * rotation) * scale;
  const place = ([x, y]: Pair): Point => ({
    x: origin.x + x * cos - y * sin,
    y: origin.y + x * sin + y * cos,
  });

  return {
    oval: (colour, centre, [radiusX, radiusY], tilt = 0) => ({
      type: 'oval',
      colour,
      centre: place(centre),
      radiusX: radiusX * scale,
      radiusY: radiusY * scale,
      rotation: rotation + tilt,
    }),
    line: (colour, width, ...points) => ({
      type: 'line',
      colour,
      width: width * scale,
      points: points.map(place),
    }),
  };
}

/** Drops the points inside a level or upright stretch: each is a round joint for the canvas to fill. */
export function withoutStraights(points: readonly Point[]): Point[] {
  return points.filter(({ x, y }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !((before?.x === x && after?.x === x) || (before?.y === y && after?.y === y));
  });
}
