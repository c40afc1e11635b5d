import {
  createGame,
  sceneOf,
  TILES,
  tilesOf,
  worldToText,
  type State,
  type TileKind,
} from '@sprout-arcade/byow-core';
import { drawGame, LOOKS, pointOf } from '@sprout-arcade/play/byow';
import { frameToText, type Frame, type Point, type Tile } from '@sprout-arcade/tile-renderer';
import { describe, expect, test } from 'vitest';
import { drawCover, drawEncounterPicture, drawMap, spriteOf } from './index.js';
import { TILESETS } from './tilesets.js';

const cellAt = ({ cells, cols }: Frame, { x, y }: Point) => cells[y * cols + x];

const START = createGame(1n).state;
const HEADINGS = ['north', 'east', 'south', 'west'] as const;
const sceneWith = (changes: Partial<State>) => sceneOf({ ...START, ...changes });

describe.each(LOOKS)('in the %s look', (look) => {
  test('every kind of tile has a picture of its own, and keeps its character', () => {
    const kinds = (Object.keys(TILES) as TileKind[]).filter((kind) => kind !== 'nothing');
    const tiles = kinds.map((kind) => TILESETS[look].variants[kind]?.[0] ?? spriteOf(kind));
    expect(tiles.map(({ character }) => character)).toEqual(
      kinds.map((kind) => TILES[kind].character),
    );
    expect(new Set(tiles.map(({ image }) => image!.pixels.join())).size).toBe(kinds.length);
  });

  test('the map has the characters, colours and light that a terminal shows', () => {
    const whole = sceneWith({ showsAll: true });
    const scene = {
      ...whole,
      cells: whole.cells.map((cell, at) => ({ ...cell, isThreatened: at % 7 === 0 })),
    };
    const text = (tile?: Tile) => [tile?.character, tile?.foreground, tile?.background].join();
    const asText = ({ cells }: Frame) =>
      cells.map(({ tile, ground, light, glow }) => [text(tile), text(ground), light, glow].join());
    expect(asText(drawMap(scene, look))).toEqual(asText(drawGame(scene, look)));
    expect(frameToText(drawMap(scene, look))).toBe(worldToText(tilesOf(START)));
  });
});

test.each(HEADINGS)('heading %s, a sliding player is drawn where the camera looks', (heading) => {
  const scene = sceneWith({ heading });
  const place = { x: scene.focus.x - 0.25, y: scene.focus.y + 0.5 };
  const places = new Map([['hero 0', place]]);
  const at = pointOf(scene, scene.focus);
  const { offset } = cellAt(drawMap(scene, 'cellar', { places }), at)!;
  expect({ x: at.x + offset!.x, y: at.y + offset!.y }).toEqual(pointOf(scene, place));
});

test('a portrait stands in for the first player alone', () => {
  const portrait = { pixels: new Uint8ClampedArray(1024) };
  const [hero] = START.heroes;
  const scene = sceneWith({ heroes: [hero, { ...hero, x: hero.x + 1 }] });
  const wearers = drawMap(scene, 'cellar', { portrait }).cells.filter(
    ({ tile }) => tile.image === portrait,
  );
  expect(wearers.map(({ tile }) => tile.kind)).toEqual(['avatar']);
});

test.each(['shrine', 'trader', 'won', 'died'] as const)(
  'the %s picture is all in pictures',
  (name) => {
    expect(drawEncounterPicture(name, 'grove').cells.filter(({ tile }) => !tile.image)).toEqual([]);
  },
);

test('the cover is all in pictures', () => {
  expect(drawCover().cells.filter(({ tile }) => !tile.image)).toEqual([]);
});
