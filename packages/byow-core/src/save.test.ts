import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSave, stringifySave } from './save.js';
import { play } from './testing/games.js';

const { game } = play('N9223372036854775807SWASD');
const text = stringifySave(game);

test('a save gives back the whole game, with the state of its random stream', () => {
  expect(parseSave(text)).toEqual({ value: game });
});

test('a save from a later release is told from a damaged one', () => {
  expect(parseSave('{"version":2,"floors":[]}')).toEqual({ fault: 'newer' });
  for (const other of ['', 'null', '[]', '{"version":"2"}', '{"version":1}']) {
    expect(parseSave(other)).toEqual({ fault: 'damaged' });
  }
});

test('a save cut short is damaged', () => {
  fc.assert(
    fc.property(fc.nat(text.length - 2), (length) => {
      expect(parseSave(text.slice(0, length))).toEqual({ fault: 'damaged' });
    }),
  );
});

test.each([
  ['a seed out of range', { seed: '9223372036854775808' }],
  ['a seed that is a number', { seed: 5 }],
  ['a dead random stream', { random: [0, 0, 0, 0] }],
  ['an avatar off the ground', { avatar: { x: 0, y: 0 } }],
  ['a pickup beyond the edge', { pickups: [{ x: 80, y: 5 }] }],
  ['a negative count', { steps: -1 }],
  ['control characters as keys', { keys: '\u001b' }],
  ['a missing row', { world: { ...game.world, rows: game.world.rows.slice(0, -1) } }],
  ['an unknown tile', { world: { ...game.world, rows: game.world.rows.with(0, '?'.repeat(80)) } }],
])('a save with %s is damaged', (_, change) => {
  const changed = JSON.stringify({ version: 1, game: { ...game, ...change } });
  expect(parseSave(changed)).toEqual({ fault: 'damaged' });
});
