import { FRUIT, hasCrashed, HEAD, INK, WHITE, type SnakeScene } from '@sprout-arcade/play/snake';
import type { Game } from '@sprout-arcade/snake-core';
import { mixColours, type Colour, type Point, type Shape } from '@sprout-arcade/tile-renderer';
import { edgeOf } from './palette.js';
import { createPen } from './pen.js';
import { spineOf, type Spine } from './spine.js';

/** Widths in cells, from the tip of the tail inwards. The rest of the body is `FULL_WIDTH`. */
const TAPER = [0.48, 0.58, 0.65];
const FULL_WIDTH = 0.7;
const EDGE_WIDTH = 0.045;
const OUTLINE = edgeOf(FRUIT.orange);

/** Where a bending segment is sampled, as shares of its length. Fewer points would show as facets. */
const BEND = [0.15, 0.3, 0.5, 0.7, 0.85];

/** On a board wider than this, a square is only some pixels across. */
const FINE_COLS = 20;

/** The tongue comes out when the apple is this many moves away. */
const TONGUE_DISTANCE = 3;

type Line = Extract<Shape, { type: 'line' }>;

/** A stretch of the body that has one colour and one width, from its tail end. */
interface Band {
  readonly colour: Colour;
  readonly width: number;
  readonly points: Point[];
  /** Where each of its segments ends. */
  readonly spots: Point[];
}

/** Drops the points inside a level or upright stretch: each is a round joint for the canvas to fill. */
function withoutStraights(points: readonly Point[]): Point[] {
  return points.filter(({ x, y }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !((before?.x === x && after?.x === x) || (before?.y === y && after?.y === y));
  });
}

/** The body from its tail. A canvas strokes one long line far faster than many short ones. */
function bandsOf({ colours }: Game, spine: Spine): Band[] {
  const bands: Band[] = [];
  let from = spine(colours.length);
  [...colours].reverse().forEach((name, fromTail) => {
    const [colour, width] = [FRUIT[name], TAPER[fromTail] ?? FULL_WIDTH];
    const behindHead = colours.length - fromTail;
    const to = spine(behindHead - 1);
    // Any bend brings a segment's ends closer than a cell, across and down alike.
    const isStraight = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) > 0.999;
    const bend = isStraight ? [] : BEND.map((share) => spine(behindHead - share));
    const last = bands.at(-1);
    const band =
      last?.colour === colour && last.width === width
        ? last
        : { colour, width, points: [from], spots: [] };
    if (band !== last) bands.push(band);
    band.points.push(...bend, to);
    band.spots.push(from);
    from = to;
  });
  return bands;
}

/** A python's markings: pale spots in a darker rim, or plain dots where a rim would be too fine. */
function spotShapes({ colour, width, spots }: Band, isFine: boolean): Shape[] {
  const discs = (tint: Colour, radius: number): Shape[] =>
    spots.map((centre) => ({
      type: 'oval',
      colour: tint,
      centre,
      radiusX: radius * width,
      radiusY: radius * width,
    }));
  const rim = mixColours(colour, edgeOf(colour), 0.3);
  return isFine
    ? discs(rim, 0.2)
    : [...discs(rim, 0.26), ...discs(mixColours(colour, WHITE, 0.5), 0.16)];
}

/** One line through some bands, each of which starts where the one before it ends. */
function lineThrough(bands: readonly Band[], colour: Colour, width: number): Line {
  const points = bands.flatMap((band, index) => band.points.slice(index === 0 ? 0 : 1));
  return { type: 'line', points: withoutStraights(points), colour, width };
}

function bodyShapes(game: Game, spine: Spine): Shape[] {
  const bands = bandsOf(game, spine);
  if (bands.length === 0) return [];
  const shadow = lineThrough(bands, INK, 0.6);
  const outlines = [...TAPER, FULL_WIDTH].flatMap((width) => {
    const stretch = bands.filter((band) => band.width === width);
    return stretch.length > 0 ? [lineThrough(stretch, OUTLINE, width + 2 * EDGE_WIDTH)] : [];
  });
  return [
    { ...shadow, points: shadow.points.map(({ x, y }) => ({ x, y: y + 0.17 })), opacity: 0.18 },
    ...outlines,
    // Tail first, so that each band overlaps the one behind it like a scale.
    ...bands.flatMap((band) => [
      lineThrough([band], band.colour, band.width),
      ...spotShapes(band, game.board.cols > FINE_COLS),
    ]),
  ];
}

/** Clockwise from facing right, in whole turns. The head swings round early in a move. */
function headRotation({ game, previous, progress }: SnakeScene): number {
  // The turn in quarters, from -1 to 2. Directions count from left, so 2 more counts from right.
  const quarters = ((game.direction - previous.direction + 5) % 4) - 1;
  return (previous.direction + 2 + quarters * Math.min(1, progress * 2)) / 4;
}

function showsTongue({ apple, body: [head], status }: Game): boolean {
  if (!apple || status !== 'playing') return false;
  return Math.abs(apple.x - head.x) + Math.abs(apple.y - head.y) <= TONGUE_DISTANCE;
}

function headShapes(scene: SnakeScene, centre: Point): Shape[] {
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
    ...(showsTongue(scene.game) ? [-1, 1].map(tongue) : []),
    oval(edgeOf(HEAD), [0, 0], [0.45 + EDGE_WIDTH, 0.4 + EDGE_WIDTH]),
    oval(HEAD, [0, 0], [0.45, 0.4]),
    ...[-1, 1].flatMap(cheek),
  ];
}

/** The snake as one joined body, part of the way through its move. */
export function snakeShapes(scene: SnakeScene): Record<'body' | 'head', Shape[]> {
  const spine = spineOf(scene);
  return { body: bodyShapes(scene.game, spine), head: headShapes(scene, spine(0)) };
}
