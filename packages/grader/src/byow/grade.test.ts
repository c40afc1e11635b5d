import { sweep } from '@sprout-arcade/testing';
import { expect, test } from 'vitest';
import { byowSolution, type ByowFault } from '../testing/byow-solution.js';
import { failureOf, lostMarks, printing } from '../testing/submissions.js';
import { gradeByow } from './grade.js';
import { USUAL_LEGEND } from './world.js';

const grade = (build: (keys: string) => string, seed = '1') =>
  gradeByow(printing(build), seed, USUAL_LEGEND);

test('a sparse world with no corner walls gets full marks, and a warning', async () => {
  for (let seed = 0; seed < sweep(2, 20); seed++) {
    const sheet = await grade(byowSolution(), String(seed));
    expect(lostMarks(sheet.lines)).toEqual({});
    expect(sheet.outOf).toBe(30);
    expect(sheet.warnings).toEqual([expect.stringMatching(/% is used/)]);
  }
});

test('so does one that stands in grass', async () => {
  expect(await grade(byowSolution(undefined, '"'))).toMatchObject({ score: 30, warnings: [] });
});

const RANDOM = 'Rooms are random in number, size and place';
const LARGE = 'Seeds up to 9223372036854775807';
const CASE = 'Keys in either case';
const STEPS = 'W, A, S and D move the avatar';
const WALLS = 'Walls stop the avatar';
const AGAIN = '3B: the same seed and moves give the same world';
const SAVES = '3B: saving and loading change nothing';

test.each<[ByowFault, Record<string, number>]>([
  ['crashes on some seeds', { '3A: a seed gives a world': 1 }],
  [
    'seeds by the clock',
    {
      '3A: the same seed gives the same world': 1,
      [CASE]: 1,
      [STEPS]: 2,
      [WALLS]: 1,
      [AGAIN]: 3,
      [SAVES]: 3,
    },
  ],
  ['adds up the seed’s digits', { '3A: different seeds give different worlds': 1 }],
  ['reads the seed as an int', { [LARGE]: 1 }],
  ['reads the seed as a double', { [LARGE]: 1 }],
  ['reads only capitals', { [CASE]: 1 }],
  ['lets a room reach the edge', { 'No floor on the edge': 1 }],
  ['leaves hallways without walls', { 'Walls round rooms and hallways': 1 }],
  ['sometimes skips a hallway', { 'Every room can be reached': 1 }],
  ['overshoots a turn', { 'No dead ends': 1 }],
  ['always makes five rooms', { [RANDOM]: 2 }],
  ['makes every room one size', { [RANDOM]: 2 }],
  ['puts rooms in fixed places', { [RANDOM]: 2 }],
  ['swaps up and down', { [STEPS]: 2, [WALLS]: 1 }],
  ['leaves a trail of avatars', { [STEPS]: 2, [WALLS]: 1, [SAVES]: 3 }],
  ['walks through walls', { [WALLS]: 1 }],
  ['moves its bat by the clock', { [CASE]: 1, [AGAIN]: 3, [SAVES]: 3 }],
  ['saves only the seed', { [SAVES]: 3 }],
  ['forgets earlier moves at a second save', { [SAVES]: 3 }],
  ['does not save its generator', { [SAVES]: 3 }],
])('a builder that %s loses those marks', async (fault, lost) => {
  expect(lostMarks((await grade(byowSolution(fault))).lines)).toEqual(lost);
});

test('a builder whose hallways are two tiles wide is told why it has none', async () => {
  const { lines } = await grade(byowSolution('digs hallways two tiles wide'));
  expect(failureOf(lines, 'Distinct rooms, and hallways one tile wide').actual).toMatch(
    /^only 1 room and 0 hallways, .* two tiles wide/,
  );
});

test('rooms that run together are a warning in one world, and a fault in all', async () => {
  const merged = [
    '#######',
    '#@....#',
    '#.###.#',
    '#.....#',
    '#.....#',
    '#.###.#',
    '#.....#',
    '#######',
  ].join('\n');
  const build = byowSolution();
  const name = 'Distinct rooms, and hallways one tile wide';
  const once = await grade((keys) => (keys === 'N21S' ? merged : build(keys)));
  expect(lostMarks(once.lines)).not.toHaveProperty([name]);
  expect(once.warnings).toContain('In N21S, the rooms run together into one.');
  expect(lostMarks((await grade(() => merged)).lines)).toHaveProperty([name], 1);
});

test('one fixed world, of round rooms on a straight hallway, loses the lines for each of those', async () => {
  const world = [
    '  ##    ##    ## ',
    ' #..#  #..#  #..#',
    '#...###...###...#',
    '#@..............#',
    '#...###...###...#',
    ' ###   ###   ### ',
  ];
  expect(lostMarks((await grade(() => world.join('\n'))).lines)).toMatchObject({
    '3A: different seeds give different worlds': 1,
    '3B: different seeds and moves give different worlds': 3,
    [RANDOM]: 6,
    'Some rooms are rectangular': 1,
    'Some hallways turn': 1,
  });
});

test('a failure to save is shrunk to one move on each side of the fault', async () => {
  const { lines } = await grade(byowSolution('forgets earlier moves at a second save'));
  expect(failureOf(lines, SAVES).input).toMatch(/^N\d+S[WASD]:Q, then L:Q, then L$/);
});

test('a world that was loaded wrongly is told what stands on each tile that differs', async () => {
  const { lines } = await grade(byowSolution('saves only the seed'));
  expect(failureOf(lines, SAVES).actual).toMatch(/^"@" in place of "." at line \d+, column \d+$/m);
});

test('a builder that is seeded by the clock is shown that one fault, and not blamed for its keys', async () => {
  const { lines, warnings } = await grade(byowSolution('seeds by the clock'));
  expect(new Set(lines.flatMap(({ details }) => details.map(({ input }) => input)))).toEqual(
    new Set(['N1S, twice']),
  );
  expect(warnings.join()).not.toContain('colon');
});

test('a bad world is drawn with its faulty cells marked', async () => {
  const { lines } = await grade(byowSolution('lets a room reach the edge'));
  expect(failureOf(lines, 'No floor on the edge').drawing).toMatch(/^ {2}1 \|.*#X{3,5}#.*\| <\n/);
});

test('a builder that ignores its moves earns nothing for saving them', async () => {
  const build = byowSolution();
  let start = '';
  const { lines } = await grade((keys) => build((start = /^N\d+S/i.exec(keys)?.[0] ?? start)));
  expect(lostMarks(lines)).toEqual({ [STEPS]: 2, [WALLS]: 1, [SAVES]: 3 });
});

test.each(['', 'Hello\n', '####\n####\n'])('the output %j earns nothing', async (text) => {
  expect(await grade(() => text)).toMatchObject({ score: 0, outOf: 30 });
});
