import {
  appleColour,
  createApple,
  type Apple,
  type AppleColour,
  type PlaceApple,
} from './apple.js';
import {
  checkBoard,
  checkDirection,
  Direction,
  isOnBoard,
  isSameCell,
  neighbour,
  opposite,
  type Board,
  type Point,
} from './board.js';
import { EMPTY_SCOREBOARD, scoreApple, type Scoreboard } from './scoreboard.js';

/** The snake's cells, head first. */
export type Body = readonly [Point, ...Point[]];

/** What the head meets at the side of the board: a wall, or the opposite side. */
export const EDGES = ['walls', 'wrap'] as const;

/** `walls`, which autopilots play, or `wrap`. */
export type Edges = (typeof EDGES)[number];

/** How a game ended. */
export type Ending = 'won' | 'hit-wall' | 'hit-body';

/** One moment of a game, as plain data that no function here changes. */
export interface Game {
  readonly board: Board;
  readonly edges: Edges;
  readonly status: 'playing' | Ending;
  /** After a crash it lies where it was before the fatal move. */
  readonly body: Body;
  /** The colour of each segment behind the head, which is also each apple eaten, in order. */
  readonly colours: readonly AppleColour[];
  /** The way that the last move went. */
  readonly direction: Direction;
  /** Null once the board is full. */
  readonly apple: Apple | null;
  readonly scoreboard: Scoreboard;
  /** The moves made, a fatal one included. */
  readonly steps: number;
}

/** Throws a `RangeError` for an unknown kind of edge. */
export function checkEdges(edges: Edges): void {
  if (!EDGES.includes(edges)) {
    throw new RangeError(`edges must be ${EDGES.join(' or ')}, not ${edges}`);
  }
}

/** The cell on which a lone snake starts. */
export function middleOf({ cols, rows }: Board): Point {
  return { x: Math.floor((cols - 1) / 2), y: Math.floor((rows - 1) / 2) };
}

/** A snake of length 1 in the middle of the board, facing left, and its first apple. */
export function createGame(
  { cols, rows }: Board,
  placeApple: PlaceApple,
  edges: Edges = 'walls',
): Game {
  const board = { cols, rows };
  checkBoard(board);
  checkEdges(edges);
  const body: Body = [middleOf(board)];
  return {
    board,
    edges,
    status: 'playing',
    body,
    colours: [],
    direction: Direction.LEFT,
    apple: createApple(board, body, placeApple),
    scoreboard: EMPTY_SCOREBOARD,
    steps: 0,
  };
}

/** The way that a snake goes when asked: only a bare head may turn straight back. */
export function steer(snake: Pick<Game, 'body' | 'direction'>, wanted: Direction): Direction {
  return snake.body.length > 1 && wanted === opposite(snake.direction) ? snake.direction : wanted;
}

/** The cell one move from another, which is off the board where a wall is in the way. */
export function cellAhead(
  { board: { cols, rows }, edges }: Pick<Game, 'board' | 'edges'>,
  from: Point,
  direction: Direction,
): Point {
  const cell = neighbour(from, direction);
  return edges === 'wrap' ? { x: (cell.x + cols) % cols, y: (cell.y + rows) % rows } : cell;
}

/** Whether a cell is under the body. The tail does not count, as it leaves before the head arrives. */
export function hitsBody({ board, body }: Pick<Game, 'board' | 'body'>, { x, y }: Point): boolean {
  let index = 0;
  for (let segment = body.at(index); segment && index < body.length - 1; segment = body[index]) {
    // Segments are adjacent, so if this one is d moves from the cell, the next d - 1 cannot be on
    // it and are skipped. Measuring round the edges can only lower d, so it is safe with walls too.
    const across = Math.abs(segment.x - x);
    const down = Math.abs(segment.y - y);
    const distance = Math.min(across, board.cols - across) + Math.min(down, board.rows - down);
    if (distance === 0) return true;
    index += distance;
  }
  return false;
}

/** The game one move later. A game that has ended is returned as it is. */
export function step(game: Game, wanted: Direction, placeApple: PlaceApple): Game {
  checkDirection(wanted);
  const { board, apple } = game;
  if (game.status !== 'playing' || !apple) return game;

  const direction = steer(game, wanted);
  const head = cellAhead(game, game.body[0], direction);
  const steps = game.steps + 1;
  if (!isOnBoard(board, head)) return { ...game, direction, steps, status: 'hit-wall' };
  if (hitsBody(game, head)) return { ...game, direction, steps, status: 'hit-body' };

  const body: [Point, ...Point[]] = [...game.body];
  if (!isSameCell(head, apple)) {
    body.pop();
    body.unshift(head);
    return { ...game, direction, steps, body, apple: { ...apple, lifeTime: apple.lifeTime + 1 } };
  }

  body.unshift(head);
  const colour = appleColour(apple);
  const isFull = body.length === board.cols * board.rows;
  return {
    ...game,
    direction,
    steps,
    status: isFull ? 'won' : 'playing',
    body,
    colours: [...game.colours, colour],
    apple: isFull ? null : createApple(board, body, placeApple),
    scoreboard: scoreApple(game.scoreboard, colour),
  };
}
