import {
  FRUIT,
  INK,
  NO_OVERLAY,
  sideColour,
  WHITE,
  type Overlay,
  type SnakeScene,
} from '@sprout-arcade/play/snake';
import { appleColour, MOVES_PER_COLOUR, type AppleColour } from '@sprout-arcade/snake-core';
import type { Round, Snake } from '@sprout-arcade/snake-core/ways';
import type { Point, Shape } from '@sprout-arcade/tile-renderer';
import { fruitShapes, ringShapes } from './apple-shapes.js';
import { allGateShapes, portalShapes } from './garden-shapes.js';
import type { Lighting } from './lawn.js';
import { longBodyMarks } from './long-body.js';
import { cycleShapes, routeShapes } from './overlay-shapes.js';
import type { Mark, Stamp } from './painter.js';
import { centreOf, createPen } from './pen.js';
import { bodyShapes, headShapes, lineOf, pointsAlong } from './snake-shapes.js';
import { trackOf } from './track.js';
import { wrapShapes } from './wrapping.js';

/** The tongue comes out when an apple is this many moves away. */
const TONGUE_DISTANCE = 3;

/** A stamp's own cell, whose middle is (0, 0). */
const STAMP_CELL = { x: -0.5, y: -0.5 };

/** Clockwise from facing right, in whole turns. The head swings round early in a move. */
function headRotation(now: Snake, was: Snake, progress: number): number {
  // The turn in quarters, from -1 to 2. Directions count from left, so 2 more counts from right.
  const quarters = ((now.direction - was.direction + 5) % 4) - 1;
  return (was.direction + 2 + quarters * Math.min(1, progress * 2)) / 4;
}

function snakeMarks(
  scene: SnakeScene,
  snake: Snake,
  index: number,
): Record<'body' | 'head', Mark[]> {
  const { round, previous, progress } = scene;
  const { cells, start, pieces } = trackOf(scene, index);
  const [[{ spine }], [head], colour] = [pieces, snake.body, sideColour(index)];
  // In a duel a snake is all of one colour, so that each player knows their own at a glance.
  const colours = snake.colours.map((name) => (round.snakes.length > 1 ? colour : FRUIT[name]));
  const body =
    round.tiles.length === 0
      ? longBodyMarks(colours, spine, cells, start)
      : pieces.flatMap((piece) =>
          Object.values(bodyShapes(colours, piece.spine, piece.near, piece.far)).flat(),
        );
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - head.x) + Math.abs(y - head.y) <= TONGUE_DISTANCE;
  const face = {
    colour,
    rotation: headRotation(snake, previous.snakes[index] ?? snake, progress),
    hasTongue: round.status === 'playing' && round.apples.some(isNear),
    hasCrashed: snake.crash !== null && round.status !== 'playing',
  };
  if (!Number.isInteger(4 * face.rotation)) return { body, head: headShapes(spine(0), face) };
  const shapes = (): Shape[] => headShapes({ x: 0, y: 0 }, face);
  const key = Object.values(face).join();
  return { body, head: [{ type: 'stamp', key, centre: spine(0), size: 1.75, shapes }] };
}

function fruitStamp(cell: Point, colour: AppleColour): Stamp {
  const shapes = (): Shape[] => fruitShapes(STAMP_CELL, colour, 1);
  return { type: 'stamp', key: colour, centre: centreOf(cell), size: 1, shapes };
}

/** Each apple in a ring that runs down to its next colour. A new one swells as an eaten one shrinks. */
function appleMarks({ round, previous, progress }: SnakeScene): Mark[] {
  const isIn = ({ apples }: Round, { x, y }: Point): boolean =>
    apples.some((apple) => apple.x === x && apple.y === y);
  const sinceMove = round.steps === previous.steps ? 0 : progress;
  const eaten = previous.apples.filter((apple) => !isIn(round, apple));
  return [
    ...eaten.flatMap((apple) => fruitShapes(apple, appleColour(apple), 1 - progress / 2)),
    ...round.apples.flatMap((apple) => {
      const colour = appleColour(apple);
      const sweep = 1 - ((apple.lifeTime % MOVES_PER_COLOUR) + sinceMove) / MOVES_PER_COLOUR;
      return [
        ...(colour === 'yellow' ? [] : ringShapes(apple, colour, sweep)),
        ...(isIn(previous, apple)
          ? [fruitStamp(apple, colour)]
          : fruitShapes(apple, colour, Math.sqrt(progress))),
      ];
    }),
  ];
}

/** A pale snake, and a faint ring for each of its own apples. */
function ghostShapes(scene: SnakeScene): Shape[] {
  const { round, previous, progress } = scene;
  const { pieces } = trackOf(scene, 0);
  const body = pieces.map(({ near, far, spine }) => {
    const points = [spine(far)];
    for (let at = far; at > near; at--)
      points.push(...pointsAlong(spine, at, Math.max(at - 1, near)).slice(1));
    return lineOf(points, WHITE, 0.55);
  });
  const rotation = headRotation(round.snakes[0], previous.snakes[0], progress);
  const { oval } = createPen(pieces[0].spine(0), { rotation });
  const eyes = [-0.16, 0.16].map((side) => oval(INK, [0.1, side], [0.08, 0.08]));
  const apples = round.apples.map((apple): Shape => ({
    type: 'arc',
    centre: centreOf(apple),
    radius: 0.24,
    width: 0.1,
    sweep: 1,
    colour: WHITE,
  }));
  const shapes = [...body, oval(WHITE, [0, 0], [0.43, 0.39]), ...eyes, ...apples];
  return shapes.map((shape) => ({ ...shape, opacity: 0.55 }));
}

/** All that changes on the board: gates, a ghost, the snakes, the apples and the way ahead. */
export function sceneMarks(
  scene: SnakeScene,
  lighting: Lighting,
  overlay: Overlay = NO_OVERLAY,
  ghost: SnakeScene | null = null,
): Mark[] {
  const { round } = scene;
  const snakes = round.snakes.map((snake, index) => snakeMarks(scene, snake, index));
  const wrapped = (marks: Mark[]): Mark[] =>
    round.edges === 'wrap' ? wrapShapes(marks, round.board) : marks;
  return ([] as Mark[]).concat(
    cycleShapes(overlay, lighting),
    allGateShapes(round),
    wrapped(ghost ? ghostShapes(ghost) : []),
    ...snakes.map(({ body }) => wrapped(body)),
    portalShapes(round),
    wrapped(routeShapes(overlay)),
    appleMarks(scene),
    ...snakes.map(({ head }) => wrapped(head)),
  );
}
