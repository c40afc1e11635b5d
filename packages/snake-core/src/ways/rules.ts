import { appleColour } from '../apple.js';
import { checkBoard, checkDirection, DIRECTIONS, type Direction, type Point } from '../board.js';
import { checkEdges, steer } from '../game.js';
import { scoreApple } from '../scoreboard.js';
import { checkRival } from './rival/rival.js';
import {
  WAY_NAMES,
  type Field,
  type Obstacle,
  type Round,
  type Setup,
  type Snake,
} from './round.js';
import { dealApples } from './supply.js';
import { attempt, collides, obstacleOf, type Attempt } from './terrain.js';
import { judge, openingOf, WAYS } from './ways.js';

function checkSetup({ way, board, edges, rival }: Setup): void {
  if (!WAY_NAMES.includes(way)) {
    throw new RangeError(`there is no way "${way}": choose from ${WAY_NAMES.join(', ')}`);
  }
  if (rival !== undefined) checkRival(rival);
  checkBoard(board);
  checkEdges(edges);
  const { shortestSide } = WAYS[way];
  if (Math.min(board.cols, board.rows) < shortestSide) {
    throw new RangeError(
      `${way} needs both sides to be at least ${shortestSide}, not ${board.cols}×${board.rows}`,
    );
  }
}

/** A game before its first move. */
export function startRound(setup: Setup): Round {
  checkSetup(setup);
  const way = WAYS[setup.way];
  const opening = openingOf(setup);
  const dealt = dealApples({ ...opening, apples: [] }, opening.supply, way.apples);
  return { setup, ...opening, ...dealt, steps: 0, status: 'playing', winner: null };
}

/** Whether every way that a snake can steer is blocked. */
function isBoxedIn(field: Field, snake: Snake): boolean {
  return DIRECTIONS.every((way) => obstacleOf(field, attempt(field, snake, steer(snake, way))));
}

function crashOf(round: Round, own: Attempt, all: readonly Attempt[]): Obstacle | null {
  const into = obstacleOf(round, own);
  // A game that no crash ends must always have a move, so a boxed-in snake may cross itself.
  if (into === 'body' && WAYS[round.setup.way].forgives && isBoxedIn(round, own.snake)) {
    return null;
  }
  return (
    into ?? (all.some((other) => other !== own && collides(round, own, other)) ? 'snake' : null)
  );
}

function moved({ apples }: Field, { snake, direction, cell, meal }: Attempt): Snake {
  const apple = apples[meal];
  const body: [Point, ...Point[]] = [...snake.body];
  body.unshift(cell);
  if (!apple) {
    body.pop();
    return { ...snake, body, direction, crash: null };
  }
  const colour = appleColour(apple);
  const scoreboard = scoreApple(snake.scoreboard, colour);
  return { body, colours: [...snake.colours, colour], direction, scoreboard, crash: null };
}

/**
 * The game one move later, given a direction for each snake. One that has none goes straight on.
 * A game that has ended is returned as it is. A crash that is forgiven takes no move.
 */
export function playMove(round: Round, wanted: readonly (Direction | undefined)[]): Round {
  const attempts = round.snakes.map((snake, index) => {
    const direction = wanted[index] ?? snake.direction;
    checkDirection(direction);
    return attempt(round, snake, steer(snake, direction));
  });
  if (round.status !== 'playing') return round;

  const way = WAYS[round.setup.way];
  const eaten: number[] = [];
  const snakes = attempts.map((own): Snake => {
    const { snake, direction, meal } = own;
    const into = crashOf(round, own, attempts);
    if (into && way.forgives) return { ...snake, crash: { into, direction } };
    if (into) return { ...snake, direction, crash: { into, direction } };
    eaten.push(meal);
    return moved(round, own);
  }) as [Snake, ...Snake[]];
  const hasCrash = snakes.some(({ crash }) => crash);
  if (hasCrash && way.forgives) return { ...round, snakes };

  const left = round.apples.filter((_, index) => !eaten.includes(index));
  const apples = hasCrash
    ? left
    : left.map(({ x, y, lifeTime }) => ({ x, y, lifeTime: lifeTime + 1 }));
  let next: Round = { ...round, snakes, apples, steps: round.steps + 1 };
  if (apples.length < round.apples.length)
    next = { ...next, ...dealApples(next, round.supply, way.apples) };
  const outcome = judge(next, way);
  return outcome.status === 'playing' ? next : { ...next, ...outcome };
}

/** Where a move leads, and what is in the way there. */
export interface Prospect {
  readonly cell: Point;
  readonly obstacle: Obstacle | null;
}

/** What a snake would meet if it were steered one way, and any other snake went straight on. */
export function lookAhead(round: Round, direction: Direction, snake = 0): Prospect {
  const attempts = round.snakes.map((each, index) =>
    attempt(round, each, index === snake ? steer(each, direction) : each.direction),
  );
  const own = attempts[snake];
  if (!own) throw new RangeError(`this game has no snake ${snake}`);
  return { cell: own.cell, obstacle: crashOf(round, own, attempts) };
}
