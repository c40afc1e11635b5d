import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { generateFloor, lightMap, shortestPath, visibleFrom, type TileMap } from './index.js';

const mapOf = (...rows: string[]): TileMap => ({
  width: rows[0]!.length,
  height: rows.length,
  isOpen: (x, y) => rows[y]![x] !== '#',
});
const YARD = mapOf('..#..', '..#..', '.....');
const CORNER = { x: 0, y: 0 };

test('a path goes round a wall, and never off an open edge', () => {
  expect(shortestPath(YARD, CORNER, { x: 4, y: 0 })).toHaveLength(9);
  expect(shortestPath(YARD, CORNER, CORNER)).toEqual([CORNER]);
  expect(shortestPath(mapOf('.#.', '.#.'), { x: 2, y: 0 }, { x: 0, y: 1 })).toBeNull();
  expect(shortestPath(YARD, CORNER, { x: 2, y: 0 })).toBeNull();
});

test('a path too long to search is not reported as no path', () => {
  const isOpen = (x: number, y: number) => y % 2 === 0 || x === (y % 4 === 1 ? 399 : 0);
  expect(() => shortestPath({ width: 400, height: 401, isOpen }, CORNER, { x: 0, y: 400 })).toThrow(
    '65534 steps',
  );
});

test('on any map, sight stays inside it, names each cell once, and is symmetric', () => {
  const row = fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: 6, maxLength: 6 });
  const sees = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
    const map = mapOf(`.${rows[0]!.slice(1)}`, ...rows.slice(1));
    const seen = visibleFrom(map, CORNER, Infinity);
    expect(new Set(seen.map(({ x, y }) => `${x} ${y}`)).size).toBe(seen.length);
    for (const cell of seen.filter(({ x, y }) => map.isOpen(x, y)))
      expect(visibleFrom(map, cell, Infinity)).toContainEqual(CORNER);
  });
  fc.assert(sees, { seed: 1, numRuns: 50 });
  expect(visibleFrom(mapOf('...', '...'), CORNER)).toHaveLength(6);
});

test('light fades, stops at a wall, and adds up', () => {
  const red = { ...CORNER, colour: 0xff0000, radius: 4 };
  const light = lightMap(YARD, [red]);
  expect([light[0]![0], light[3]![0]]).toEqual([0xff0000, 0]);
  expect(light[0]![2]).toBeLessThan(light[0]![1]!);
  expect(lightMap(YARD, [red, { ...red, colour: 0x0000ff }])[0]![0]).toBe(0xff00ff);
});

test('a generated floor is the game’s own, and its rooms are joined', () => {
  const floor = generateFloor(123, { width: 60, height: 24 });
  expect(floor.rows).toEqual(createGame('123', { width: 60, height: 24 }).state.world.rows);
  expect(floor.rooms.length).toBeGreaterThan(3);
  for (const room of floor.rooms)
    expect(shortestPath(floor, floor.rooms[0]![0]!, room[0]!)).not.toBeNull();
});

test.each([
  [() => generateFloor(-1), 'the seed'],
  [() => generateFloor(2 ** 60), 'bigint'],
  [() => generateFloor(1, { width: 5 }), 'width must be'],
  [() => visibleFrom(YARD, { x: 5, y: 0 }), '(5, 0) is not a cell of a 5×3 map'],
  [() => visibleFrom(YARD, CORNER, NaN), 'radius'],
  [() => lightMap({ ...YARD, height: 1001 }, []), 'height must be'],
])('bad input is refused by name (%#)', (call, message) => expect(call).toThrow(message));
