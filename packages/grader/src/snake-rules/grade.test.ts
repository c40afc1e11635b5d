import { expect, test } from 'vitest';
import { randomFor } from '../sheet/seed.js';
import { snakeSolution, type SnakeFault } from '../testing/snake-solution.js';
import { answering, failureOf, lostMarks } from '../testing/submissions.js';
import { markAutopilot } from './autopilot-line.js';
import { gradeSnake, markRules } from './grade.js';
import { makeMove, moveLine, rightReply } from './move.js';

const solution = (fault?: SnakeFault) => answering(() => snakeSolution(fault));
const SCORE = 'Scoreboard';
const COLLISIONS = 'Collisions end the game';
const GROWTH = 'The snake grows';
const BODY = 'The body follows the head';
const HEAD = 'The head moves, and turns back only when alone';

test('a right solution with arrays and a fixed route gets full marks, at the assignment’s weights', async () => {
  const sheet = await gradeSnake(solution(), 'any');
  expect(sheet.lines.map(({ name, score, weight }) => [name, score, weight])).toEqual([
    [SCORE, 10, 'assignment'],
    ['Apple placement', 25, 'assignment'],
    ['Apple ageing', 3, 'ours'],
    [BODY, 10, 'assignment'],
    [HEAD, 10, 'assignment'],
    [COLLISIONS, 5, 'assignment'],
    [GROWTH, 10, 'assignment'],
    ['A full board wins', 2, 'ours'],
    ['The autopilot wins', 25, 'assignment'],
  ]);
  expect(sheet.score).toBe(sheet.outOf);
  expect(sheet.forAPerson[0]).toMatch(/follows one fixed route/);
});

test.each<[SnakeFault, Record<string, number>]>([
  ['scores yellow highest', { [SCORE]: 5 }],
  ['counts every apple as red', { [SCORE]: 5 }],
  ['never scores', { [SCORE]: 10 }],
  ['counts cells by columns', { 'Apple placement': 15 }],
  ['counts cells from 0', { 'Apple placement': 15 }],
  ['counts the snake’s own cells', { 'Apple placement': 15 }],
  ['keeps the last snake’s cells', { 'Apple placement': 15 }],
  ['leaves the apple in the corner', { 'Apple placement': 25 }],
  ['ages an apple one move late', { 'Apple ageing': 3 }],
  ['turns an old apple red again', { 'Apple ageing': 3 }],
  // Its whole body lands on one cell, so there is nothing to run into.
  ['copies the body from the front', { [BODY]: 8, [COLLISIONS]: 3 }],
  ['does not copy directions', { [BODY]: 3 }],
  ['copies colours too', { [BODY]: 2 }],
  ['lets a body turn back', { [HEAD]: 5 }],
  ['stops a bare head from turning back', { [HEAD]: 3 }],
  // The last apple is in the column that it takes for a wall.
  ['swaps rows and columns at the wall', { [COLLISIONS]: 2, 'A full board wins': 2 }],
  ['hits the cell that the tail has left', { [COLLISIONS]: 3 }],
  ['passes through its body', { [COLLISIONS]: 3 }],
  ['grows on the new tail’s cell', { [GROWTH]: 4 }],
  ['grows red segments only', { [GROWTH]: 3 }],
  ['eats in the apple’s row or column', { [GROWTH]: 4 }],
  ['wins one cell early', { 'A full board wins': 2 }],
])('a solution that %s loses those marks', async (fault, lost) => {
  expect(lostMarks(await markRules(solution(fault), fault))).toEqual(lost);
});

test.each<[SnakeFault, RegExp]>([
  ['runs straight at the apple', /^the snake hit (a wall|its own body), at move \d+/],
  ['circles for ever', /^the snake had stopped eating/],
])('an autopilot that %s loses its marks, and its last board is drawn', async (fault, actual) => {
  const { line } = await markAutopilot(solution(fault), randomFor('secret', 'games'));
  expect(line.score).toBe(0);
  expect(line.details[0]!.actual).toMatch(actual);
  expect(line.details[0]!.drawing).toContain('@');
  expect(line.details[0]!.repeat).toMatch(/^arcade snake simulate --run \.\/solution --seed \d+ /);
});

test('a failure shows the shortest snake that has the fault', async () => {
  const lines = await markRules(solution('passes through its body'), '1');
  expect(failureOf(lines, COLLISIONS).input).toContain('A snake of length 5 ');
});

test('a fault that needs an earlier line is repeated with that line', async () => {
  const { repeat } = failureOf(
    await markRules(solution('keeps the last snake’s cells'), '1'),
    'Apple placement',
  );
  expect(repeat.match(/spawn/g)).toHaveLength(2);
});

test('a program that gives one reply to everything earns no whole line', async () => {
  const lines = await markRules(
    answering(() => () => 'playing'),
    '1',
  );
  expect(lines.map(({ score }) => score)).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
});

test('the manual’s example of a move has the manual’s reply', () => {
  const head = { x: 4, y: 4, direction: 0, colour: 0 } as const;
  const move = makeMove([head, { ...head, x: 5, colour: 1 }], 1, { x: 4, y: 3, colour: 2 });
  expect(moveLine(move)).toBe('move 1 4 3 2 2 4 4 0 0 5 4 0 1');
  expect(rightReply(move)).toBe('playing 3 4 3 1 0 4 4 0 1 5 4 0 2');
});
