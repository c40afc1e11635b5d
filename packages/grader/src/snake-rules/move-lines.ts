import { neighbour, STANDARD_BOARD } from '@sprout-arcade/snake-core';
import { markLine, type Line, type Part } from '../sheet/sheet.js';
import {
  describeMove,
  explainReply,
  moveLine,
  readMoveReply,
  rightReply,
  statusWord,
  type Move,
  type MoveReply,
  type Segment,
} from './move.js';
import type { Ask } from './questions.js';
import { lastMoves } from './scenarios.js';

/** One part of a line. It looks at one thing in the replies, so that one fault costs only its own marks. */
interface Rule {
  readonly marks: number;
  readonly says: string;
  readonly applies: (move: Move) => boolean;
  readonly holds: (move: Move, reply: MoveReply) => boolean;
}

const { cols, rows } = STANDARD_BOARD;

const isInland = ({ snake: [{ x, y }] }: Move): boolean =>
  x > 1 && x < cols - 2 && y > 1 && y < rows - 2;
const isReversal = ({ snake, wanted }: Move): boolean => (snake[0].direction + 2) % 4 === wanted;
const eats = ({ snake, after }: Move): boolean => after.length > snake.length;

function entersBody({ snake, wanted }: Move): boolean {
  const ahead = neighbour(snake[0], wanted);
  return snake.some(({ x, y }) => x === ahead.x && y === ahead.y);
}

const isPlain = (move: Move): boolean => isInland(move) && !isReversal(move) && !entersBody(move);
const hasBody = (move: Move): boolean => isPlain(move) && move.snake.length > 1;
const grows = (move: Move): boolean => isPlain(move) && eats(move);

/** Compares some fields of the segments at some places, which depend on the snake's old length. */
function compares(
  places: (length: number) => [from: number, to: number],
  ...fields: readonly (keyof Segment)[]
): Rule['holds'] {
  return ({ snake, after }, { segments }) => {
    const [from, to] = places(snake.length);
    return after
      .slice(from, to)
      .every((right, at) => fields.every((field) => segments[from + at]?.[field] === right[field]));
  };
}

const body = (length: number): [number, number] => [1, length];
const newTail = (length: number): [number, number] => [length, length + 1];
const headIsRight = compares(() => [0, 1], 'x', 'y', 'direction');
const statusIsRight: Rule['holds'] = (move, { status }) => status === statusWord(move);

/** The assignment's four steps of `update_python`. Their totals are its own, and their parts ours. */
const STEPS: Readonly<Record<string, readonly Rule[]>> = {
  'The body follows the head': [
    {
      marks: 5,
      says: 'each segment takes the cell of the one before it',
      applies: hasBody,
      holds: compares(body, 'x', 'y'),
    },
    {
      marks: 3,
      says: 'each segment takes the old direction of the one before it',
      applies: hasBody,
      holds: compares(body, 'direction'),
    },
    {
      marks: 2,
      says: 'each segment keeps its colour',
      applies: hasBody,
      holds: compares(body, 'colour'),
    },
  ],
  'The head moves, and turns back only when alone': [
    {
      marks: 2,
      says: 'the head moves and faces as it is steered',
      applies: isPlain,
      holds: headIsRight,
    },
    {
      marks: 3,
      says: 'a head with no body may turn straight back',
      applies: (move) => isInland(move) && isReversal(move) && move.snake.length === 1,
      holds: headIsRight,
    },
    {
      marks: 5,
      says: 'a snake with a body ignores a turn straight back, and goes on as it was facing',
      applies: (move) =>
        isInland(move) && isReversal(move) && move.snake.length > 1 && move.status === 'playing',
      holds: headIsRight,
    },
  ],
  'Collisions end the game': [
    {
      marks: 2,
      says: 'the game is lost when the head leaves the board, and no sooner',
      applies: (move) => !isInland(move) && !isReversal(move) && !entersBody(move),
      holds: statusIsRight,
    },
    {
      marks: 3,
      says: 'the game is lost when the head meets the body after both have moved, and no sooner',
      applies: (move) => isInland(move) && !isReversal(move),
      holds: statusIsRight,
    },
  ],
  'The snake grows': [
    {
      marks: 4,
      says: 'only an apple adds a segment, on the old tail’s cell',
      applies: isPlain,
      holds: (move, reply) =>
        reply.segments.length === move.after.length && compares(newTail, 'x', 'y')(move, reply),
    },
    {
      marks: 3,
      says: 'a new segment has the old tail’s direction',
      applies: grows,
      holds: compares(newTail, 'direction'),
    },
    {
      marks: 3,
      says: 'a new segment has the apple’s colour',
      applies: grows,
      holds: compares(newTail, 'colour'),
    },
  ],
};

const WIN: Rule = {
  marks: 2,
  says: 'the game is won when the snake fills all 240 cells, and no sooner',
  applies: () => true,
  holds: statusIsRight,
};

async function markRule(ask: Ask, moves: readonly Move[], rule: Rule): Promise<Part> {
  const questions = moves.filter(rule.applies).map((move) => ({
    line: moveLine(move),
    meaning: describeMove(move),
    expected: `"${rightReply(move)}"\nThe rule is that ${rule.says}.`,
    isRight: (reply: string) => rule.holds(move, readMoveReply(reply)),
    explain: (reply: string) => explainReply(move, readMoveReply(reply)),
  }));
  return [rule.marks, await ask(questions)];
}

/** The lines for movement, and for the win, which the assignment's own skeleton does. */
export async function markMoves(ask: Ask, moves: readonly Move[]): Promise<Line[]> {
  const lines: Line[] = [];
  for (const [name, rules] of Object.entries(STEPS)) {
    const parts: Part[] = [];
    for (const rule of rules) parts.push(await markRule(ask, moves, rule));
    lines.push(markLine(name, 'assignment', ...parts));
  }
  return [...lines, markLine('A full board wins', 'ours', await markRule(ask, lastMoves(), WIN))];
}
