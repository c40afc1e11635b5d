import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { playOn } from '../testing/games.js';
import { OPEN, positionOf, type Grid } from './grid.js';
import { cellsInSight } from './sight.js';

function oneWaySightLines(grid: Grid) {
  const open = [...grid.cells.keys()].filter((cell) => grid.cells[cell] === OPEN);
  const seen = new Map(open.map((cell) => [cell, cellsInSight(grid, positionOf(grid, cell))]));
  return open.flatMap((a) => seen.get(a)!.filter((b) => seen.get(b)?.includes(a) === false));
}

test('of any two floor cells, each sees the other or neither does', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      expect(oneWaySightLines(createGame(BigInt(seed)).state.grid)).toEqual([]);
    }),
    { numRuns: sweep(2, 10) },
  );
});

test('the same holds among scattered pillars', () => {
  const side = 14;
  const rubble = fc.array(fc.nat(3), { minLength: side * side, maxLength: side * side });
  const isInside = (cell: number) =>
    cell > side && cell < side * (side - 1) && (cell + 1) % side > 1;
  fc.assert(
    fc.property(rubble, (rolls) => {
      const cells = Uint8Array.from(rolls, (roll, cell) => (roll > 0 && isInside(cell) ? OPEN : 2));
      expect(oneWaySightLines({ width: side, height: side, cells })).toEqual([]);
    }),
    { numRuns: sweep(10, 40) },
  );
});

test('a pillar casts a shadow', () => {
  const floor = [
    '##############', //
    '#............#',
    '#@.#.........#',
    '#............#',
    '##############',
  ];
  const { visible } = playOn(floor, '').state;
  const seen = floor.map((row, line) =>
    row.replace(/./g, (cell, x: number) => (visible.includes(line * 14 + x) ? cell : ' ')),
  );
  expect(seen).toMatchInlineSnapshot(`
    [
      "########      ",
      "#.....        ",
      "#@.#          ",
      "#.....        ",
      "########      ",
    ]
  `);
});

test('sight ends nine cells away', () => {
  const { visible } = playOn(['##############', '#@...........#', '##############'], '').state;
  expect([9, 10].map((steps) => visible.includes(15 + steps))).toEqual([true, false]);
});
