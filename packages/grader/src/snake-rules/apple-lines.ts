import type { Random } from '@sprout-arcade/random';
import {
  APPLE_COLOURS,
  APPLE_POINTS,
  appleColour,
  STANDARD_BOARD,
  type Point,
} from '@sprout-arcade/snake-core';
import { markLine, type Line } from '../sheet/sheet.js';
import { bodyFields } from '../snake/bot-game.js';
import type { Ask, Question } from './questions.js';

const { cols, rows } = STANDARD_BOARD;

const numbersIn = (reply: string): number[] => reply.split(/\s+/).map(Number);

function numberQuestion(line: string, meaning: string, right: readonly number[]): Question {
  const expected = right.join(' ');
  const isRight = (reply: string): boolean => numbersIn(reply).join(' ') === expected;
  return { line, meaning, expected: `"${expected}"`, isRight };
}

/** The replies to some questions, as far as the program gives any. */
async function repliesTo(ask: Ask, questions: readonly Question[]): Promise<number[][]> {
  const replies: number[][] = [];
  const keep = (reply: string): boolean => replies.push(numbersIn(reply)) > 0;
  await ask(questions.map((question) => ({ ...question, isRight: keep })));
  return replies;
}

function scoreQuestion(colour: number, counts: readonly number[]): Question {
  const board = (eaten: readonly number[]): number[] => [
    APPLE_COLOURS.reduce((total, name, at) => total + APPLE_POINTS[name] * (eaten[at] ?? 0), 0),
    ...eaten,
  ];
  return numberQuestion(
    `score ${colour} ${board(counts).join(' ')}`,
    `The apple that is eaten is ${APPLE_COLOURS[colour] ?? ''}.`,
    board(counts.map((count, at) => (at === colour ? count + 1 : count))),
  );
}

/** The scoreboard. The assignment gives half for one that changes, but wrongly. */
export async function markScore(ask: Ask, random: Random): Promise<Line> {
  const later = Array.from({ length: 4 }, () => APPLE_COLOURS.map(() => random.int(0, 70)));
  const questions = [[0, 0, 0], [1, 2, 3], ...later].flatMap((counts) =>
    APPLE_COLOURS.map((_, colour) => scoreQuestion(colour, counts)),
  );
  const failure = await ask(questions);
  const replies = failure ? await repliesTo(ask, questions.slice(0, APPLE_COLOURS.length)) : [];
  const changes = replies.some(
    (reply) => reply.length === 4 && reply.every(Number.isInteger) && reply.some(Boolean),
  );
  return markLine('Scoreboard', 'assignment', [5, changes ? undefined : failure], [5, failure]);
}

function spawnQuestion(body: readonly Point[], n: number): Question {
  const taken = new Set(body.map(({ x, y }) => y * cols + x));
  const cell = [...Array(cols * rows).keys()].filter((each) => !taken.has(each))[n - 1] ?? 0;
  return numberQuestion(
    `spawn ${n} ${bodyFields(body)}`,
    `The apple goes on free cell number ${n}, beside a snake of length ${body.length}.`,
    [cell % cols, Math.floor(cell / cols)],
  );
}

/** The apple's place. The assignment gives 10 of 25 for one that is random, but not the one asked for. */
export async function markSpawn(
  ask: Ask,
  bodies: readonly (readonly Point[])[],
  random: Random,
): Promise<Line> {
  const questions = [[{ x: 0, y: 0 }], ...bodies].flatMap((body) => {
    const free = cols * rows - body.length;
    // The cell just after a segment is where a miscount shows.
    const beside = Math.min(...body.map(({ x, y }) => y * cols + x)) + 1;
    const counts = new Set([1, 2, cols, beside, random.int(1, free), free]);
    return [...counts]
      .filter((n) => n <= free)
      .sort((a, b) => a - b)
      .map((n) => spawnQuestion(body, n));
  });
  const failure = await ask(questions);

  const spread = [20, 50, 90, 130, 170].map((n) => spawnQuestion([{ x: 7, y: 7 }], n));
  const isCell = ([x = -1, y = -1, ...rest]: readonly number[]): boolean =>
    rest.length === 0 && x >= 0 && x < cols && y >= 0 && y < rows;
  const cells = new Set((failure ? await repliesTo(ask, spread) : []).filter(isCell).map(String));
  const placeless = cells.size > 1 ? undefined : failure;
  return markLine('Apple placement', 'assignment', [10, placeless], [15, failure]);
}

/** The apple's colour. The assignment's own skeleton does this, so it has no weight there. */
export async function markAgeing(ask: Ask): Promise<Line> {
  const questions = [...Array(62).keys(), 240, 1000].map((lifeTime) =>
    numberQuestion(`age ${lifeTime}`, `The apple has been there for ${lifeTime} moves.`, [
      APPLE_COLOURS.indexOf(appleColour({ lifeTime })),
    ]),
  );
  return markLine('Apple ageing', 'ours', [3, await ask(questions)]);
}
