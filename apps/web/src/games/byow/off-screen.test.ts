import { createGame, sceneOf } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { edgeBeyond, edgeTowards } from './off-screen.js';

test.each([
  [0, 0, null],
  [99, 49, null],
  [-1, 20, 'left'],
  [100, 20, 'right'],
  [50, -1, 'ahead'],
  [50, 50, 'behind'],
])('(%i, %i) lies beyond this side of a picture of 100×50: %s', (x, y, edge) => {
  expect(edgeBeyond({ width: 100, height: 50 }, { x, y })).toBe(edge);
});

test.each([
  ['north', -8, 0, 'left'],
  ['north', 2, -2, 'right'],
  ['north', 1, -2, 'behind'],
  ['east', -8, 0, 'behind'],
  ['east', 0, 3, 'left'],
] as const)('facing %s, a place %i east and %i north is %s', (heading, east, north, edge) => {
  const scene = { ...sceneOf(createGame(1n).state), heading };
  const { x, y } = scene.focus;
  expect(edgeTowards(scene, { x: x + east, y: y + north })).toBe(edge);
});
