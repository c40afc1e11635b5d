import {
  createRun,
  pressKey,
  sceneCellAt,
  sceneOf,
  SEEDS,
  TILES,
  type Scene,
  type SceneCell,
  type SeedKind,
} from '@sprout-arcade/byow-core/expedition';
import { frameToText } from '@sprout-arcade/tile-renderer';
import { expect, test } from 'vitest';
import { cuesOn, drawExpedition, isFlickering, LOOKS, markOn, pointOf } from '../../index.js';

const RUN = createRun({ seed: '1', isRelaxed: true });
const WHOLE = sceneOf({ ...RUN, showsAll: true });
const FOE = { ...WHOLE.creatures[0]!, mood: 'hunting', asleep: 0 } as const;
const HERE = WHOLE.focus;
const BARE = { ...sceneCellAt(WHOLE, HERE)!, terrain: TILES.moss, tile: TILES.moss, item: null };

const everywhere = (changes: Partial<SceneCell>): Scene => ({
  ...WHOLE,
  cells: WHOLE.cells.map(() => ({ ...BARE, ...changes })),
});
const foe = (changes = {}) => ({ creature: { ...FOE, ...changes }, tile: TILES[FOE.kind] });

test.each(LOOKS)('in the %s look, the frame spells the scene, and turns with it', (look) => {
  const text = frameToText(drawExpedition(WHOLE, look));
  expect(text.replaceAll('\n', '')).toBe(WHOLE.cells.map(({ tile }) => tile.character).join(''));
  const turned = sceneOf(pressKey(RUN, 'R').run);
  const { x, y } = pointOf(turned, turned.focus);
  expect(frameToText(drawExpedition(turned, look)).split('\n')[y]![x]).toBe('@');
});

test.each([
  ['bare ground', {}, null],
  ['a hunter', foe(), null],
  ['a dozing creature', foe({ mood: 'dozing' }), 'z'],
  ['one that has not noticed', foe({ mood: 'idle' }), '?'],
  ['one that is frozen and burning', foe({ frozen: 1, burning: 1 }), '%'],
  ['one in spores', { ...foe(), cloud: 'spores' }, '±'],
  ['a threat', { isThreatened: true, preview: 'covered' }, '!'],
  ['the aim', { preview: 'covered' }, '*'],
  ['the spread of its fire', { preview: 'spread' }, '·'],
] as const)('a terminal marks %s without colour', (_, changes, mark) => {
  expect(markOn(WHOLE, { ...BARE, ...changes }, HERE)).toBe(mark);
});

test('each kind of seed has a mark of its own', () => {
  const marks = (Object.keys(SEEDS) as SeedKind[]).map((seed) =>
    markOn(WHOLE, { ...BARE, item: { ...HERE, kind: 'seed', seed } }, HERE),
  );
  expect(new Set(marks.filter(Boolean)).size).toBe(marks.length);
});

test('a threat beside a fire is the fire’s, unless a creature aims there or the ground cannot burn', () => {
  const burning = everywhere({ cloud: 'fire' });
  const cell = { ...BARE, isThreatened: true };
  const threats = [
    cuesOn(burning, cell, HERE),
    cuesOn({ ...burning, creatures: [{ ...FOE, aim: [HERE] }] }, cell, HERE),
    cuesOn(burning, { ...cell, terrain: TILES.floor }, HERE),
    cuesOn(everywhere({}), cell, HERE),
  ].map(({ threat }) => threat);
  expect(threats).toEqual(['fire', 'attack', 'attack', 'attack']);
});

test('only fire and spores make the picture change by itself', () => {
  const burning = everywhere({ cloud: 'fire', tile: TILES.fire });
  const firstCell = (scene: Scene, flicker: number) =>
    drawExpedition(scene, 'grove', flicker).cells[0];
  expect([burning, everywhere({})].map(isFlickering)).toEqual([true, false]);
  expect(firstCell(burning, 1)).not.toEqual(firstCell(burning, 0));
  expect(firstCell(everywhere({}), 1)).toEqual(firstCell(everywhere({}), 0));
});
