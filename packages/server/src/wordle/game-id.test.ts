import { MAX_GAME_ID } from '@sprout-arcade/protocol/wordle';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameId } from './game-id.js';

const firstIds = (count: number, secret: string) =>
  Array.from({ length: count }, (_, index) => gameId(index + 1, secret));

it('an id is a 32-bit number other than 0, and no other serial has it', () => {
  const serial = fc.integer({ min: 1, max: MAX_GAME_ID });
  fc.assert(
    fc.property(serial, serial, fc.string(), (one, other, secret) => {
      const id = gameId(one, secret);
      expect(id >>> 0).toBe(id);
      expect(id).toBeGreaterThan(0);
      expect(gameId(other, secret) === id).toBe(one === other);
    }),
  );
});

it('each bit changes about half the time from one id to the next', () => {
  const ids = firstIds(2001, 'secret');
  expect(new Set(ids).size).toBe(ids.length);
  for (let bit = 0; bit < 32; bit++) {
    const changes = ids.slice(1).filter((id, index) => ((id ^ ids[index]!) >>> bit) & 1);
    expect(Math.abs(changes.length - 1000)).toBeLessThan(100);
  }
});

it('another secret gives other ids', () => {
  expect(new Set([...firstIds(100, 'one'), ...firstIds(100, 'other')]).size).toBe(200);
});

it('the permutation is fixed, as another would repeat the ids of stored games', () => {
  expect(firstIds(3, 'secret')).toMatchInlineSnapshot(`
    [
      2538811357,
      637396442,
      3582442818,
    ]
  `);
});
