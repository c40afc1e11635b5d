import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayOf } from './game.js';
import { lineOf } from './engine/history.js';
import { snapshotOf } from './save/snapshot.js';
import { createCarefulBot, playWith } from './testing/bots.js';
import { createTextStore, play } from './testing/games.js';

const snapshotAfter = (keys: string, options = {}) => snapshotOf(play(keys, options).game.state);

test('an undo is added to the keys, and takes back the one before it', () => {
  expect(play('N1SDWuU').game.keys).toBe('DWUU');
  expect(snapshotAfter('N1SDWXU')).toEqual(snapshotAfter('N1SDW'));
});

test('with nothing to take back, undo says so', () => {
  expect(play('N1SDUU').events.at(-1)).toEqual({ type: 'refused', reason: 'nothing-to-undo' });
});

test('any keys with undos among them end where the keys left standing do', () => {
  const keys = fc.string({
    unit: fc.constantFrom(...Array.from('wasdxf rpiuuuu')),
    size: 'medium',
  });
  fc.assert(
    fc.property(fc.nat(), keys, (seed, typed) => {
      const { game } = play(`N${seed}S${typed}`);
      expect(snapshotOf(game.state)).toEqual(snapshotAfter(`N${seed}S${lineOf(game.keys)}`));
    }),
    { numRuns: sweep(8, 40) },
  );
});

const { keys: won } = playWith(createCarefulBot(), 2);
const store = createTextStore();
play(`N2S${won}:Q`, { store });

test.each([1, 33, 300, 600, won.length])(
  '%i undos after loading go back over floors and saves',
  (undos) => {
    expect(snapshotAfter(`L${'U'.repeat(undos)}`, { store })).toEqual(
      snapshotAfter(`N2S${won.slice(0, -undos)}`),
    );
  },
);

test('a replay starts in the new world, shows each step and undo, and ends in the saved state', () => {
  const { game } = play('N3SDXUXW');
  const beats = [...replayOf(game)];
  expect(snapshotOf(beats[0]!.state)).toEqual(snapshotAfter('N3S'));
  expect(beats.length).toBeGreaterThan(game.keys.length + 1);
  expect(beats.flatMap(({ events }) => events)).toContainEqual({ type: 'undone' });
  expect(beats.at(-1)).toMatchObject({ state: game.state, done: 5, total: 5 });
});
