import { createGame, tilesOf, worldToText } from '@sprout-arcade/byow-core';
import { cellAt, frameToText } from '@sprout-arcade/tile-renderer';
import { expect, test } from 'vitest';
import { drawGame, drawScenery, pointOf } from './index.js';

test.each([1n, 2n, 3n])('the frame of world %s shows the whole floor, in pictures', (seed) => {
  const game = createGame(seed);
  const frame = drawGame(game, drawScenery(game.world));
  expect(frameToText(frame)).toBe(worldToText(tilesOf(game)));
  expect(frame.cells.filter(({ tile }) => tile.kind !== 'nothing' && !tile.image)).toEqual([]);
});

test('light is warm at the avatar, and falls off to a cool dusk that is never black', () => {
  const world = { width: 20, height: 1, rows: ['.'.repeat(20)] };
  const game = { ...createGame(1n), world, avatar: { x: 0, y: 0 }, pickups: [] };
  const lights = drawGame(game, drawScenery(world)).cells.map(({ light }) => light!);
  const reds = lights.map((light) => light >> 16);
  expect(reds).toEqual(reds.toSorted((a, b) => b - a));
  expect(reds[3]).toBeGreaterThan(lights[3]! & 255);
  expect(reds[19]).toBeLessThan(lights[19]! & 255);
  expect(reds[19]).toBeGreaterThan(64);
});

test('the avatar stands on the ground of its cell', () => {
  const game = createGame(1n);
  const scenery = drawScenery(game.world);
  const point = pointOf(game, game.avatar);
  expect(cellAt(drawGame(game, scenery), point)).toMatchObject({
    tile: { kind: 'avatar' },
    ground: cellAt(scenery, point)!.tile,
  });
});
