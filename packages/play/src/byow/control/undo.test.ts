import { getWorldFromInput, tilesOf } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { openByow as open, t } from '../../testing/byow.js';
import { newsOf } from '../index.js';

/** Walks west in world 1 until a wall is in the way. */
function atWall() {
  const byow = open('n1sd');
  while (byow.getState().events[0]?.type !== 'blocked') byow.press('a');
  return byow;
}

test('one press takes back one step, however many bumps into a wall followed it', () => {
  const { press, game } = atWall();
  const { turn, heroes } = game().state;
  for (const key of 'aau') press(key);
  expect(game().state).toMatchObject({ turn: turn - 1, heroes: [{ x: heroes[0].x + 1 }] });
  expect(game().keys).toMatch(/AUUUU$/);
  expect(tilesOf(game().state)).toEqual(getWorldFromInput(`N1S${game().keys}`));
});

test('undo leaves the view as it is', () => {
  expect(open('n1sddrvcu').game().state).toMatchObject({
    turn: 1,
    heading: 'east',
    showsAll: true,
    showsPaths: true,
  });
});

test('with no move to take back, undo says so and records nothing', () => {
  const { game, getState } = open('n1svu');
  expect([game().keys, newsOf(getState(), t)]).toEqual([
    'V',
    ['There is nothing more to take back.'],
  ]);
});

test('a second player’s joining is a move of its own', () => {
  expect(open('n1sdpu').game().state).toMatchObject({ turn: 1, heroes: [{}] });
});
