import { FRUIT, INK, WHITE } from '@sprout-arcade/play/snake';
import { mixColours, type Colour, type Point, type Shape } from '@sprout-arcade/tile-renderer';
import { edgeOf } from './palette.js';
import { createPen, withoutStraights } from './pen.js';
import type { Spine } from './spine.js';

/** Widths in cells, from the tip of the tail inwards. The rest of the body is `FULL_WIDTH`. */
export const TAPER = [0.48, 0.58, 0.65];
/** The body's width in cells. */
export const FULL_WIDTH = 0.7;
const EDGE_WIDTH = 0.045;
const OUTLINE = edgeOf(FRUIT.orange);

/** Where a bending stretch is sampled, as shares of its length. Fewer points would show as facets. */
const BEND = [0.15, 0.3, 0.5, 0.7, 0.85];

/** The points of a stretch of at most one cell, from `far` behind the head to `near`. */
export function pointsAlong(spine: Spine, far: number, near: number): Point[] {
  const [from, to] = [spine(far), spine(near)];
  // Any bend brings the ends closer than the stretch is long, across and down alike.
  const isStraight =
    Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) > far - near - 0.001;
  return [from, ...(isStraight ? [] : BEND.map((share) => spine(far - (far - near) * share))), to];
}

/** A line with round ends. */
export function lineOf(points: readonly Point[], colour: Colour, width: number): Shape {
  return { type: 'line', points: withoutStraights(points), colour, width };
}

/** What lies under a stretch of the body: its shadow, and its outline. */
export function shadowOf(points: readonly Point[]): Shape {
  const lowered = points.map(({ x, y }) => ({ x, y: y + 0.17 }));
  return { ...lineOf(lowered, INK, 0.6), opacity: 0.18 };
}

/** The dark edge of a stretch of the body. */
export function outlineOf(points: readonly Point[], width: number): Shape {
  return lineOf(points, OUTLINE, width + 2 * EDGE_WIDTH);
}

/** A python's marking: a pale spot in a darker rim. */
export function spotShapes(centre: Point, colour: Colour, width: number): Shape[] {
  const { oval } = createPen(centre, { scale: width });
  return [
    oval(mixColours(colour, edgeOf(colour), 0.3), [0, 0], [0.26, 0.26]),
    oval(mixColours(colour, WHITE, 0.5), [0, 0], [0.16, 0.16]),
  ];
}

/** The part of a body from `near` to `far` cells behind its head, in the layers that it is drawn in. */
export function bodyShapes(
  colours: readonly Colour[],
  spine: Spine,
  near = 0,
  far = colours.length,
): Record<'under' | 'skin' | 'spots', Shape[]> {
  const track: Point[] = [];
  const [outlines, skin, spots]: [Shape[], Shape[], Shape[]] = [[], [], []];
  // Tail first, so that each segment overlaps the one behind it like a scale.
  for (let segment = Math.ceil(far); segment > near; segment--) {
    const [colour = INK, width = FULL_WIDTH] = [
      colours[segment - 1],
      TAPER[colours.length - segment],
    ];
    const points = pointsAlong(spine, Math.min(segment, far), Math.max(segment - 1, near));
    track.push(...points.slice(track.length > 0 ? 1 : 0));
    outlines.push(outlineOf(points, width));
    skin.push(lineOf(points, colour, width));
    if (segment <= far) spots.push(...spotShapes(spine(segment), colour, width));
  }
  return { under: track.length > 0 ? [shadowOf(track), ...outlines] : [], skin, spots };
}

/** How a head looks. Its rotation is clockwise from facing right, in whole turns. */
interface Face {
  readonly colour: Colour;
  readonly rotation: number;
  readonly hasTongue: boolean;
  readonly hasCrashed?: boolean;
}

/** A head with its eyes. */
export function headShapes(
  centre: Point,
  { colour, rotation, hasTongue, hasCrashed }: Face,
): Shape[] {
  const { oval, line } = createPen(centre, { scale: 1.12, rotation });
  const tongue = (side: number): Shape =>
    line(FRUIT.red, 0.055, [0.4, 0], [0.62, 0], [0.72, side * 0.08]);
  const pupil = (y: number): Shape[] =>
    hasCrashed
      ? [-0.07, 0.07].map((slant) => line(INK, 0.05, [-0.04, y - slant], [0.1, y + slant]))
      : [oval(INK, [0.085, y], [0.09, 0.09]), oval(WHITE, [0.11, y - 0.03], [0.03, 0.03])];
  const cheek = (side: number): Shape[] => [
    oval(edgeOf(colour), [0.03, side * 0.21], [0.19, 0.185]),
    oval(WHITE, [0.03, side * 0.21], [0.16, 0.155]),
    ...pupil(side * 0.21),
    oval(edgeOf(colour), [0.35, side * 0.08], [0.03, 0.022]),
  ];

  return [
    ...(hasTongue ? [-1, 1].map(tongue) : []),
    oval(edgeOf(colour), [0, 0], [0.45 + EDGE_WIDTH, 0.4 + EDGE_WIDTH]),
    oval(colour, [0, 0], [0.45, 0.4]),
    ...[-1, 1].flatMap(cheek),
  ];
}
