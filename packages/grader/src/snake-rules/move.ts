import {
  APPLE_COLOURS,
  createGame,
  seededApples,
  STANDARD_BOARD,
  step,
  type Direction,
  type Ending,
  type Point,
} from '@sprout-arcade/snake-core';

/** One segment, as the assignment keeps it. Its colour is a number, as in the protocol. */
export interface Segment extends Point {
  readonly direction: Direction;
  readonly colour: number;
}

/** Head first. */
export type Snake = readonly [Segment, ...Segment[]];

/** One question about the rules of movement, with its right answer. */
export interface Move {
  readonly snake: Snake;
  readonly wanted: Direction;
  readonly apple: Point & { readonly colour: number };
  readonly status: 'playing' | Ending;
  /** The snake afterwards, if it lives. */
  readonly after: readonly Segment[];
}

/** A program's answer to a move. */
export interface MoveReply {
  readonly status: string;
  readonly segments: readonly Record<keyof Segment, number>[];
}

const NUMBERS_A_SEGMENT = 4;

/** The rules need a next apple, but no question looks at it. */
const placeApple = seededApples(0);
const NEW_GAME = createGame(STANDARD_BOARD, placeApple);

/** Works out a move's answer. The game's own rules decide it, and the segments follow from them. */
export function makeMove(snake: Snake, wanted: Direction, apple: Move['apple']): Move {
  const game = {
    ...NEW_GAME,
    body: snake,
    direction: snake[0].direction,
    apple: { x: apple.x, y: apple.y, lifeTime: 0 },
  };
  const { status, body, direction } = step(game, wanted, placeApple);
  const after = body.map(({ x, y }, index) => ({
    x,
    y,
    direction: snake[index - 1]?.direction ?? direction,
    colour: snake[index]?.colour ?? apple.colour,
  }));
  return { snake, wanted, apple, status, after };
}

function snakeFields(segments: readonly Segment[]): string {
  const fields = segments.flatMap(({ x, y, direction, colour }) => [x, y, direction, colour]);
  return [segments.length, ...fields].join(' ');
}

/** The line that asks about a move. */
export function moveLine({ wanted, apple, snake }: Move): string {
  return `move ${wanted} ${apple.x} ${apple.y} ${apple.colour} ${snakeFields(snake)}`;
}

/** The protocol's word for a move's outcome. */
export function statusWord({ status }: Move): string {
  return status === 'playing' || status === 'won' ? status : 'lost';
}

/** A right reply to a move. */
export function rightReply(move: Move): string {
  const word = statusWord(move);
  return word === 'lost' ? word : `${word} ${snakeFields(move.after)}`;
}

/** Reads a reply. It has no segments unless their number is the length that it states. */
export function readMoveReply(reply: string): MoveReply {
  const [status = '', ...fields] = reply.toLowerCase().split(/\s+/);
  const [length = 0, ...numbers] = fields.map(Number);
  if (numbers.length !== length * NUMBERS_A_SEGMENT) return { status, segments: [] };
  const segments = Array.from({ length }, (_, index) => {
    const [x = NaN, y = NaN, direction = NaN, colour = NaN] = numbers.slice(
      index * NUMBERS_A_SEGMENT,
    );
    return { x, y, direction, colour };
  });
  return { status, segments };
}

const FIELDS = ['x', 'y', 'direction', 'colour'] as const;

/** The first wrong number in a reply, in words. A wrong status needs none. */
export function explainReply(move: Move, { status, segments }: MoveReply): string | undefined {
  if (status !== statusWord(move) || status === 'lost') return undefined;
  if (segments.length === 0) return 'It needs a length, and then four numbers for each segment.';
  if (segments.length !== move.after.length) {
    return `The length is ${segments.length}, and not ${move.after.length}.`;
  }
  for (const [index, right] of move.after.entries()) {
    const given = segments[index];
    const wrong = FIELDS.find(
      (field) => given?.[field] !== right[field] && (index > 0 || field !== 'colour'),
    );
    if (!given || !wrong) continue;
    const name = index === 0 ? 'The head' : `Segment ${index} behind the head`;
    return `${name} has ${wrong} ${given[wrong]}, and not ${right[wrong]}.`;
  }
  return undefined;
}

const DIRECTION_NAMES = ['left', 'up', 'right', 'down'];

/** A move in words, to go beside its line of numbers. */
export function describeMove({ snake, wanted, apple }: Move): string {
  const [{ x, y, direction }] = snake;
  const name = (way: Direction): string => DIRECTION_NAMES[way] ?? '';
  return (
    `A snake of length ${snake.length} with its head on (${x}, ${y}) faces ${name(direction)}, ` +
    `and is steered ${name(wanted)}. The apple is ${APPLE_COLOURS[apple.colour] ?? ''}, ` +
    `on (${apple.x}, ${apple.y}).`
  );
}
