import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { playOn } from '../testing/games.js';
import { stepsBetween } from './direction.js';
import { isOpen, OPEN, positionOf, type Grid } from './grid.js';
import { findPath } from './search.js';

/** Grows a set of cells by one step at a time. */
function slowSteps(grid: Grid, from: number, to: number) {
  let reached = new Set([from]);
  let steps = 0;
  for (; !reached.has(to); steps++) {
    const around = [...reached].flatMap((cell) =>
      [-grid.width, 1, grid.width, -1].map((step) => cell + step),
    );
    reached = new Set(around.filter((cell) => grid.cells[cell] === OPEN));
  }
  return steps;
}

test('a path is unbroken, keeps to the ground, and is as short as can be', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.nat(), (seed, a, b) => {
      const { grid } = createGame(BigInt(seed), { width: 40, height: 20 }).state;
      const open = [...grid.cells.keys()].filter((cell) => grid.cells[cell] === OPEN);
      const [from, to] = [open[a % open.length]!, open[b % open.length]!];
      const path = findPath(grid, positionOf(grid, from), positionOf(grid, to))!;
      expect([path[0], path.at(-1)]).toEqual([positionOf(grid, from), positionOf(grid, to)]);
      expect(path.every((cell) => isOpen(grid, cell))).toBe(true);
      expect(path.slice(1).every((cell, index) => stepsBetween(cell, path[index]!) === 1)).toBe(
        true,
      );
      expect(path).toHaveLength(slowSteps(grid, from, to) + 1);
    }),
    { numRuns: sweep(12, 40) },
  );
});

test.each([
  { x: 3, y: 1 },
  { x: 2, y: 1 },
  { x: -4, y: 0 },
  { x: 1.5, y: 1 },
])('there is no path to %o, which is cut off, a wall, or no cell', (to) => {
  const { grid, heroes } = playOn(['#####', '#@#.#', '#####'], '').state;
  expect(findPath(grid, heroes[0], to)).toBeNull();
});
