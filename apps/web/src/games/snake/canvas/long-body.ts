import { INK } from '@sprout-arcade/play/snake';
import type { Colour, Point, Shape } from '@sprout-arcade/tile-renderer';
import type { Mark, Stamp } from './painter.js';
import { between, centreOf } from './pen.js';
import {
  bodyShapes,
  FULL_WIDTH,
  lineOf,
  outlineOf,
  pointsAlong,
  shadowOf,
  spotShapes,
  TAPER,
} from './snake-shapes.js';
import { spineOf, type Spine } from './spine.js';

/** The first cell of the track that the head's own bend never reaches. */
const FIRST_STAMPED = 3;
/** How many lengths a straight stamped line may have, up to one cell. */
const LINE_STEPS = 12;
const ORIGIN = { x: 0, y: 0 };

/** A body that passes through the cell at (0, 0), from the neighbour at `from` to the one at `to`. */
function cellShapes(from: Point, to: Point, colour: Colour): Shape[] {
  const twice = ({ x, y }: Point): Point => ({ x: 2 * x, y: 2 * y });
  const track = [twice(to), to, ORIGIN, from, twice(from)].map(({ x, y }) => ({
    x: x - 0.5,
    y: y - 0.5,
  }));
  const points = [from, ...pointsAlong(spineOf(track, track.length), 2.5, 1.5), to];
  return [shadowOf(points), outlineOf(points, FULL_WIDTH), lineOf(points, colour, FULL_WIDTH)];
}

function cellStamp(track: readonly Point[], index: number, colour: Colour): Stamp {
  const [ahead = ORIGIN, here = ORIGIN, behind = ORIGIN] = track.slice(index - 1, index + 2);
  const to = { x: ahead.x - here.x, y: ahead.y - here.y };
  const from = { x: behind.x - here.x, y: behind.y - here.y };
  // Each step's two coordinates make a digit from 1 to 7.
  const key = 100 * colour + 10 * (4 + to.x + 3 * to.y) + 4 + from.x + 3 * from.y;
  const shapes = (): Shape[] => cellShapes(from, to, colour);
  return { type: 'stamp', key, centre: centreOf(here), size: 1, shapes };
}

function spotStamp(centre: Point, colour: Colour): Stamp {
  const shapes = (): Shape[] => spotShapes(ORIGIN, colour, FULL_WIDTH);
  return { type: 'stamp', key: 100 * colour, centre, size: 0.42, shapes };
}

/** A solid disc or short straight line as a stamp, whose length is rounded too finely to see. */
function stamped(shape: Shape): Mark {
  if (shape.opacity !== undefined || shape.type === 'arc') return shape;
  if (shape.type === 'oval') {
    const { colour, centre, radiusX } = shape;
    const shapes = (): Shape[] => [{ ...shape, centre: ORIGIN }];
    return { type: 'stamp', key: `${colour} ${radiusX}`, centre, size: 2.2 * radiusX, shapes };
  }
  const { colour, width, points } = shape;
  const [from = ORIGIN, to = from, bend] = points;
  if (bend) return shape;
  const steps = (gap: number): number => Math.round(Math.abs(gap) * LINE_STEPS);
  const [across, down] = [steps(to.x - from.x), steps(to.y - from.y)];
  const end = (side: number): Point => ({
    x: (side * across) / LINE_STEPS / 2,
    y: (side * down) / LINE_STEPS / 2,
  });
  return {
    type: 'stamp',
    key: `${colour} ${width} ${across} ${down}`,
    centre: between(from, to, 0.5),
    size: (across + down) / LINE_STEPS + width + 0.04,
    shapes: () => [lineOf([end(-1), end(1)], colour, width)],
  };
}

/**
 * A whole body whose head is `start` cells along its track. Only its two ends change shape as it
 * slides, so each cell between them is a stamp in the colour of its tail side. Where the colour
 * changes inside a cell, the part towards the head is drawn over that.
 */
export function longBodyMarks(
  colours: readonly Colour[],
  spine: Spine,
  track: readonly Point[],
  start: number,
): Mark[] {
  const last = colours.length - TAPER.length - 1;
  if (last < FIRST_STAMPED) return Object.values(bodyShapes(colours, spine)).flat();

  const neck = bodyShapes(colours, spine, 0, FIRST_STAMPED - 0.5 - start);
  const tail = bodyShapes(colours, spine, last + 0.5 - start);
  const [cells, scales, spots]: [Mark[], Shape[], Mark[]] = [[], [], []];
  for (let index = last; index >= FIRST_STAMPED; index--) {
    const near = index - 0.5 - start;
    // The one segment that ends in this cell.
    const segment = Math.floor(near) + 1;
    const [colour = INK, behind = colour] = [colours[segment - 1], colours[segment]];
    cells.push(cellStamp(track, index, behind));
    spots.push(spotStamp(spine(segment), colour));
    if (colour !== behind)
      scales.push(lineOf(pointsAlong(spine, segment, near), colour, FULL_WIDTH));
  }
  const under = [...tail.under, ...neck.under];
  const over = [...tail.skin, ...scales, ...neck.skin, ...tail.spots, ...neck.spots];
  return under.map(stamped).concat(cells, over.map(stamped), spots);
}
