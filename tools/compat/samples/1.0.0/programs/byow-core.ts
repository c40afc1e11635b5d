import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHash } from 'node:crypto';
import {
  activeHero,
  BOONS,
  cellsInSight,
  clickCell,
  createGame,
  CREATURES,
  creaturesInSight,
  encounterOf,
  findPath,
  findSeedFault,
  FLOORS,
  getWorldFromInput,
  HEALING,
  isBoundaryTile,
  isGroundTile,
  isLandmark,
  knownThings,
  lampAtHand,
  MAX_SEED,
  MENU,
  parseSave,
  pressKey,
  replayOf,
  SAVE_NAME,
  sceneCellAt,
  sceneOf,
  SIGHT_RADIUS,
  stepsBetween,
  stringifySave,
  terrainAt,
  TILES,
  tilesOf,
  worldToText,
  type Game,
  type SaveStore,
} from '@sprout-arcade/byow-core';
import {
  createFileStore,
  getWorldFromInput as getWorldFromDisk,
} from '@sprout-arcade/byow-core/node';
import { match } from '../support/match.js';

const SIZE = { width: 40, height: 20 };

await test('the rules keep their figures', () => {
  assert.deepEqual([FLOORS, SIGHT_RADIUS, MAX_SEED], [5, 9, 2n ** 63n - 1n]);
  match(HEALING, { berries: 5, tonic: 12 });
  match(BOONS, { vigour: { maxHealth: 8, health: 8 }, bark: { armour: 1 } });
  match(CREATURES.rat, { health: 5, damage: 2, gait: 'chase', attacks: ['bite'] });
  match(TILES.avatar, { kind: 'avatar', character: '@', description: String });
  assert.deepEqual([isGroundTile(TILES.floor), isBoundaryTile(TILES.floor)], [true, false]);
  assert.equal(isLandmark({ kind: 'stairs' }), true);
  assert.deepEqual(
    ['42', '', 'x', '9'.repeat(19)].map((text) => findSeedFault(text)),
    [null, 'empty', 'not-digits', 'too-large'],
  );
});

await test('a seed keeps its world', () => {
  const world = getWorldFromInput('N42S');
  assert.deepEqual([world.length, world[0].length], [80, 30]);
  assert.equal(
    createHash('sha256').update(worldToText(world)).digest('hex').slice(0, 16),
    'b8f6ae0001923ba7',
  );
  assert.deepEqual(tilesOf(createGame(42n).state), world);
});

await test('a game is saved to a program’s own store, and to files', () => {
  const saves: Game[] = [];
  const own: SaveStore = { load: () => saves.at(-1) ?? null, save: (game) => saves.push(game) };
  const unbroken = getWorldFromInput('N42SDDW', SIZE);
  for (const store of [own, createFileStore('other.txt', (warning) => assert.fail(warning))]) {
    getWorldFromInput('N42SDD:Q', { ...SIZE, store });
    assert.deepEqual(getWorldFromInput('LW', { store }), unbroken);
  }
  getWorldFromDisk('N42SDD:Q', SIZE);
  assert.equal(SAVE_NAME, 'byow-save.txt');
  match(createFileStore().load(), { seed: '42', keys: 'DD' });
  match(parseSave(stringifySave(saves[0])), { value: { seed: '42', keys: 'DD' } });
  match(parseSave('nonsense'), { fault: 'damaged' });
  match([...replayOf(saves[0])].at(-1), { done: 2, total: 2 });
});

await test('keys and clicks move a session on', () => {
  const { session, events } = ['N', '4', '2', 'S'].reduce(
    (last, key) => pressKey(last.session, key, SIZE),
    pressKey(MENU, '?'),
  );
  match(events[0], { type: 'started' });
  assert.ok(session.screen === 'game');
  const { x, y } = activeHero(session.game.state);
  const clicked = clickCell(session, { x: x + 1, y });
  match(clicked.beats[0], { state: { turn: 1, heroes: [{ x: x + 1, y, facing: 'east' }] } });
});

await test('a state answers questions', () => {
  const { state } = createGame('42', SIZE);
  const hero = activeHero(state);
  match(state, { depth: 1, turn: 0, ending: null, party: { health: 24, coins: 0 } });
  match(sceneCellAt(sceneOf(state), hero), { visibility: 'visible', tile: { kind: 'avatar' } });
  assert.equal(isGroundTile(terrainAt(state.world, hero)), true);
  match(
    [
      creaturesInSight(state).length,
      knownThings(state).length,
      encounterOf(state),
      lampAtHand(state),
    ],
    [0, 1, null, { kind: 'lamp', x: 18, y: 4, hue: 'amber' }],
  );
  assert.equal(cellsInSight(state.grid, hero, 2).length, 25);
  const [stairs] = state.things.filter(({ kind }) => kind === 'stairs');
  assert.deepEqual(
    [findPath(state.grid, hero, stairs)?.length, stepsBetween(hero, stairs)],
    [26, 23],
  );
});
