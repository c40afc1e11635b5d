import {
  createGame,
  sceneOf,
  TILES,
  tilesOf,
  worldToText,
  type Scene,
  type State,
} from '@sprout-arcade/byow-core';
import { frameToText, type Frame, type Point } from '@sprout-arcade/tile-renderer';
import { describe, expect, test } from 'vitest';
import { drawGame, LOOKS, pointOf, positionOf } from '../index.js';

const cellAt = ({ cells, cols }: Frame, { x, y }: Point) => cells[y * cols + x];

const START = createGame(1n).state;
const HEADINGS = ['north', 'east', 'south', 'west'] as const;
const sceneWith = (changes: Partial<State>) => sceneOf({ ...START, ...changes });
const brightness = (colour = 0) => (colour >> 16) + ((colour >> 8) & 255) + (colour & 255);

/** The first scene, with one change to every cell. */
function sceneWhere(changes: Partial<Scene['cells'][number]>): Scene {
  const scene = sceneOf(START);
  return { ...scene, cells: scene.cells.map((cell) => ({ ...cell, ...changes })) };
}

describe.each(LOOKS)('in the %s look', (look) => {
  test('with line of sight off, the frame spells the whole floor', () => {
    expect(frameToText(drawGame(sceneWith({ showsAll: true }), look))).toBe(
      worldToText(tilesOf(START)),
    );
  });

  test('the unknown is unlit, and the remembered is dimmer than anything in sight', () => {
    const scene = sceneOf(START);
    const at = pointOf(scene, scene.focus);
    const lightIn = (visibility: 'visible' | 'remembered') =>
      brightness(cellAt(drawGame(sceneWhere({ visibility, light: 0 }), look), at)!.light);
    expect(lightIn('remembered')).toBeGreaterThan(100);
    expect(lightIn('remembered')).toBeLessThan(lightIn('visible'));
    expect(drawGame(scene, look).cells[0]).toEqual({ tile: TILES.nothing, light: 0 });
  });
});

test.each(HEADINGS)(
  'heading %s, that direction is up, and points lead back to their places',
  (heading) => {
    const scene = sceneWith({ heading });
    const { x, y } = scene.focus;
    const ahead = {
      north: { x, y: y + 1 },
      east: { x: x + 1, y },
      south: { x, y: y - 1 },
      west: { x: x - 1, y },
    };
    const at = pointOf(scene, scene.focus);
    expect(cellAt(drawGame(scene, 'cellar'), at)!.tile.kind).toBe('avatar');
    expect(positionOf(scene, { x: at.x, y: at.y - 1 })).toEqual(ahead[heading]);
  },
);

test('threatened ground is red and fully lit, and a path is marked', () => {
  const scene = sceneWhere({ isThreatened: true, isOnPath: true });
  expect(cellAt(drawGame(scene, 'frost'), pointOf(scene, scene.focus))).toMatchObject({
    ground: { background: 0xe8322a },
    light: 0xffffff,
    mark: 0xff7a4d,
  });
});
