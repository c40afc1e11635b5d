import { expect, test } from 'vitest';
import { sceneCellAt, sceneOf, type SceneCell } from './scene.js';
import { playOn } from './testing/games.js';

function drawn(floor: string[], keys: string, draw: (cell: SceneCell) => string) {
  const text = sceneOf(playOn(floor, keys).state).cells.map(draw).join('');
  return text.match(new RegExp(`.{${floor[0]!.length}}`, 'g'));
}

const corner = [
  '######', //
  '#@$..#',
  '####.#',
  '#p%..#',
  '######',
];
const character = (cell: SceneCell) => cell.tile.character;

test('only what is in sight is shown, until line of sight is switched off', () => {
  expect(drawn(corner, '', character)).toEqual(['######', '#@$..#', '#### #', '      ', '      ']);
  expect(drawn(corner, 'v', character)).toEqual(corner);
});

test('ground and things are remembered, but creatures are not', () => {
  const scene = sceneOf(playOn(corner, 'dddssww').state);
  expect(sceneCellAt(scene, { x: 2, y: 1 })).toMatchObject({
    visibility: 'remembered',
    tile: { kind: 'berries' },
    light: 0,
  });
  expect(sceneCellAt(scene, { x: 1, y: 1 })).toMatchObject({
    creature: null,
    tile: { kind: 'floor' },
  });
  expect(sceneCellAt(scene, { x: 6, y: 1 })).toBeUndefined();
});

test('a lamp’s light has its colour, fades with distance, and stops at walls', () => {
  const floor = ['#############', '#@#..#¤.....#', '#############'];
  const { cells } = sceneOf(playOn(floor, 'v').state);
  const lights = cells.slice(13 + 6, 13 + 12).map(({ light }) => light);
  const reds = lights.map((light) => light >> 16);
  expect(lights[0]).toBe(0xff5878);
  expect(reds).toEqual([...new Set(reds)].sort((a, b) => b - a));
  expect([cells[13 + 3]!.light, cells[13 + 4]!.light]).toEqual([0, 0]);
});

test('a lamp does not show through the wall that it lights', () => {
  const lightOnWall = (lamp: string) =>
    sceneCellAt(sceneOf(playOn(['#######', `#@.#.${lamp}#`, '#######'], '').state), { x: 3, y: 1 })
      ?.light;
  expect(lightOnWall('¤')).toBe(lightOnWall('o'));
});

test('the lamp key switches the nearest lamp in sight', () => {
  const floor = ['#########', '#¤#@.o.o#', '#########'];
  const lightAfter = (keys: string) =>
    sceneCellAt(sceneOf(playOn(floor, keys).state), { x: 5, y: 1 })!.light;
  expect(playOn(floor, 'f').drawing[1]).toBe('#¤#@.¤.o#');
  expect(lightAfter('f')).toBeGreaterThan(lightAfter(''));
  expect(lightAfter('ff')).toBe(lightAfter(''));
});
