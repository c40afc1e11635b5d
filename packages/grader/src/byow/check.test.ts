import { expect, test } from 'vitest';
import { checkWorld } from './check.js';
import { readWorld, USUAL_LEGEND, type Legend } from './world.js';

const WORLD = [
  '#####   #######  ',
  '#...#####.....#  ',
  '#.............#  ',
  '#...#####.....#  ',
  '##.##   ####.##  ',
  ' #.#    ####.##  ',
  ' #.######.....#  ',
  ' #............#  ',
  ' ##############  ',
];

/** The world, with some text written over it at a line and a column. */
const edited = (...edits: [line: number, column: number, text: string][]) =>
  edits.reduce(
    (rows, [line, column, text]) =>
      rows.with(
        line - 1,
        rows[line - 1]!.slice(0, column - 1) +
          text +
          rows[line - 1]!.slice(column - 1 + text.length),
      ),
    WORLD,
  );

function check(rows: string[], legend: Partial<Legend> = {}) {
  const world = readWorld(rows.join('\n'), { ...USUAL_LEGEND, ...legend });
  if (typeof world === 'string') throw new Error(world);
  return checkWorld(world);
}

const faults = (rows: string[]) =>
  check(rows).problems.map(({ code, cells }) =>
    [code, ...cells.map(({ line, column }) => `${line},${column}`)].join(' '),
  );

test.each<[string, string[]]>([
  ['as it is', WORLD],
  ['without corner walls', edited([1, 1, ' '], [1, 5, ' '], [9, 2, ' '])],
  ['with its trailing spaces trimmed', WORLD.map((row) => row.trimEnd())],
  ['as Windows saves it', WORLD.map((row, at) => `${at === 0 ? '\uFEFF' : ''}${row}\r`).concat('')],
  ['with only carriage returns', [WORLD.join('\r')]],
  ['with another floor', WORLD.map((row) => row.replaceAll('.', '🟫'))],
  ['with a pillar, an avatar and a coin', edited([3, 12, '#'], [2, 2, '@'], [6, 3, '$'])],
  ['standing in grass', WORLD.map((row) => row.replaceAll(' ', '"'))],
  ['with a door to the grass', edited([3, 15, '.']).map((row) => row.replaceAll(' ', '"'))],
  ['with a pond and a tree apart from it', edited([1, 16, '~~'], [2, 16, '~~'], [8, 17, '♠'])],
])('a world is valid %s', (_, rows) => {
  expect(check(rows)).toMatchObject({ valid: true, problems: [] });
});

test.each<[string, string[], string[]]>([
  ['floor on the edge', edited([1, 2, '...']), ['edge 1,2 1,3 1,4']],
  ['a hole in a wall', edited([2, 7, ' ']), ['missing-wall 3,7']],
  ['a blocked hallway', edited([3, 7, '#']), ['dead-end 3,6 3,8']],
  ['a sealed cell', edited([4, 6, '###'], [5, 6, '#.#'], [6, 5, '####']), ['unreachable 5,7']],
  [
    'one hallway',
    edited([3, 5, '####'], [5, 13, '#'], [6, 13, '#']),
    ['unreachable 2,10', 'too-few'],
  ],
  [
    'a tiled room that the edge cuts off',
    edited([1, 2, '==='], [2, 2, '==='], [2, 10, '====='], [3, 10, '=====']),
    ['edge 1,2 1,3 1,4'],
  ],
])('%s is a problem, at its cells', (_, rows, expected) => {
  expect(faults(rows)).toEqual(
    expected.map((start) => expect.stringMatching(`^${start}( |$)`) as string),
  );
});

test('some room must be a rectangle', () => {
  const rows = edited([2, 2, '#'], [2, 10, '#'], [6, 12, '.']);
  expect(faults(rows)).toContain('no-rectangle');
});

test('a nook in a room, and much unused space, are only warnings', () => {
  const rows = edited([3, 15, '.#'], [2, 16, '#'], [4, 16, '#']).concat(Array<string>(20).fill(''));
  const { valid, warnings } = check(rows);
  expect([valid, ...warnings.map(({ code }) => code)]).toEqual([true, 'sparse', 'alcove']);
});

test('flags change the characters', () => {
  const rows = WORLD.map((row) => row.replaceAll('#', '▒').replaceAll(' ', '-'));
  expect(check(rows, { wall: '▒', unused: '-' })).toMatchObject({
    valid: true,
    rooms: 3,
    hallways: 3,
  });
  expect(() => check(rows)).toThrow(/no wall.*--wall/);
});

test('a walled garden that nobody can enter needs --outdoor', () => {
  const rows = edited([5, 6, '#"#'], [6, 5, '####']);
  expect([check(rows).valid, check(rows, { outdoor: '"' }).valid]).toEqual([false, true]);
});

test.each([
  ['\n \n', /blank/],
  ['#.\n'.repeat(501), /over 500 rows/],
  ['#.'.repeat(251), /over 500 columns/],
])('text that is no world is refused, with the reason (%#)', (text, reason) => {
  expect(readWorld(text, USUAL_LEGEND)).toMatch(reason);
});
