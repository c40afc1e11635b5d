import { isGroundTile, stringifySave, terrainAt, type State } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { arrangeByow, createTestHost, openByow as open } from '../../testing/byow.js';
import { createByowController, stepOnScreen } from '../index.js';

const facesGround = (state: State) =>
  isGroundTile(terrainAt(state.world, stepOnScreen(state, state.heroes[0], 'north')!));

test('first person opens on ground wherever the player stands, and no time passes', () => {
  let turned = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { face, game } = open(`n${seed}s${'w'.repeat(8)}`);
    const before = game().state;
    face('open');
    expect(facesGround(game().state)).toBe(true);
    if (game().state.heading !== 'north') turned++;
    face('north');
    expect(game().state).toEqual(before);
  }
  expect(turned).toBeGreaterThan(10);
});

test('in first person, a game that was saved before a wall opens facing away from it', () => {
  const saved = open(`n1s${'w'.repeat(8)}`).game();
  const controller = createByowController(createTestHost(), { isFirstPerson: () => true });
  controller.open(stringifySave(saved));
  expect([saved.state, controller.getState().shown!].map(facesGround)).toEqual([false, true]);
});

test('a clear view is not turned', () => {
  const { face, game } = arrangeByow(() => ({ heading: 'east' }));
  face('open');
  expect(game().keys).toBe('');
});
