import type { Game } from '@sprout-arcade/snake-core';
import { mixColours, type Colour, type Point, type Shape } from '@sprout-arcade/tile-renderer';
import { edgeOf, FRUIT, HEAD, INK, WHITE } from './palette.js';
import { createPen } from './pen.js';
import { spineOf, type Spine } from './spine.js';
import type { Scene } from './state.js';

/** Widths in cells, from the tip of the tail inwards. The rest of the body is `FULL_WIDTH`. */
const TAPER = [0.48, 0.58, 0.65];
const FULL_WIDTH = 0.7;
const EDGE_WIDTH = 0.045;

/** Where a segment's line is sampled, as shares of its length. Fewer points would show as facets. */
const SAMPLES = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1];

/** The tongue comes out when the apple is this many moves away. */
const TASTING_DISTANCE = 3;

/** Whether the game ended against a wall or the body. */
export function hasCrashed({ status }: Game): boolean {
  return status === 'hit-wall' || status === 'hit-body';
}

/** A python's marking: a pale spot in a darker rim. */
function spotShapes({ colour, width }: { colour: Colour; width: number }, centre: Point): Shape[] {
  const { oval } = createPen(centre, { scale: width });
  return [
    oval(mixColours(colour, edgeOf(colour), 0.3), [0, 0], [0.26, 0.26]),
    oval(mixColours(colour, WHITE, 0.5), [0, 0], [0.16, 0.16]),
  ];
}

/** Drops the points inside a level or upright stretch: each is a round joint for the canvas to fill. */
function withoutStraights(points: readonly Point[]): Point[] {
  return points.filter(({ x, y }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !((before?.x === x && after?.x === x) || (before?.y === y && after?.y === y));
  });
}

function bodyShapes({ colours }: Game, spine: Spine): Shape[] {
  if (colours.length === 0) return [];
  // Tail first, so that each segment overlaps the one behind it like a scale.
  const segments = colours
    .map((colour, index) => ({
      type: 'line' as const,
      colour: FRUIT[colour],
      width: TAPER[colours.length - 1 - index] ?? FULL_WIDTH,
      points: withoutStraights(SAMPLES.map((share) => spine(index + 1 - share))),
    }))
    .reverse();
  const lowered = segments.flatMap(({ points }) => points.map(({ x, y }) => ({ x, y: y + 0.17 })));

  return [
    { type: 'line', points: lowered, width: 0.6, colour: INK, opacity: 0.18 },
    ...segments.map((line) => ({
      ...line,
      colour: edgeOf(line.colour),
      width: line.width + 2 * EDGE_WIDTH,
    })),
    ...segments.flatMap((line, fromTail) => [
      line,
      ...spotShapes(line, spine(segments.length - fromTail)),
    ]),
  ];
}

/** Clockwise from facing right, in whole turns. The head swings round early in a move. */
function headRotation({ game, previous, progress }: Scene): number {
  const quarters = ((game.direction - previous.direction + 5) % 4) - 1;
  return (previous.direction + 2 + quarters * Math.min(1, progress * 2)) / 4;
}

function isTasting({ apple, body: [head], status }: Game): boolean {
  if (!apple || status !== 'playing') return false;
  return Math.abs(apple.x - head.x) + Math.abs(apple.y - head.y) <= TASTING_DISTANCE;
}

function headShapes(scene: Scene, centre: Point): Shape[] {
  const { oval, line } = createPen(centre, { scale: 1.12, rotation: headRotation(scene) });
  const tongue = (side: number): Shape =>
    line(FRUIT.red, 0.055, [0.4, 0], [0.62, 0], [0.72, side * 0.08]);
  const pupil = (y: number): Shape[] =>
    hasCrashed(scene.game)
      ? [-0.07, 0.07].map((slant) => line(INK, 0.05, [-0.04, y - slant], [0.1, y + slant]))
      : [oval(INK, [0.085, y], [0.09, 0.09]), oval(WHITE, [0.11, y - 0.03], [0.03, 0.03])];
  const cheek = (side: number): Shape[] => [
    oval(edgeOf(HEAD), [0.03, side * 0.21], [0.19, 0.185]),
    oval(WHITE, [0.03, side * 0.21], [0.16, 0.155]),
    ...pupil(side * 0.21),
    oval(edgeOf(HEAD), [0.35, side * 0.08], [0.03, 0.022]),
  ];

  return [
    ...(isTasting(scene.game) ? [-1, 1].map(tongue) : []),
    oval(edgeOf(HEAD), [0, 0], [0.45 + EDGE_WIDTH, 0.4 + EDGE_WIDTH]),
    oval(HEAD, [0, 0], [0.45, 0.4]),
    ...[-1, 1].flatMap(cheek),
  ];
}

/** The snake as one joined body, part of the way through its move. */
export function snakeShapes(scene: Scene): Record<'body' | 'head', Shape[]> {
  const spine = spineOf(scene);
  return { body: bodyShapes(scene.game, spine), head: headShapes(scene, spine(0)) };
}
