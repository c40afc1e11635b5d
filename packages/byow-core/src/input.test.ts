import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, getWorldFromInput, worldToText } from './index.js';
import { createTextStore, play } from './testing/games.js';

/** The world after the last of some runs that share a store. */
function after(...inputs: string[]) {
  const store = createTextStore();
  return inputs.map((input) => worldToText(getWorldFromInput(input, { store }))).at(-1);
}

test('a world is 80 columns of 30 tiles, counted from the bottom left', () => {
  const tiles = getWorldFromInput('N1S');
  const { avatar } = createGame(1n);
  expect([tiles.length, tiles[0]!.length]).toEqual([80, 30]);
  expect(tiles[avatar.x]![avatar.y]).toMatchObject({ kind: 'avatar', description: 'you' });
  expect(worldToText(tiles).split('\n')[29 - avatar.y]![avatar.x]).toBe('@');
});

test('letter case and leading zeros make no difference', () => {
  expect(after('n007swasdd:q', 'lw')).toBe(after('N7SWASDDW'));
});

test.each([
  [['N999SDDD:Q', 'LWWWDDD']],
  [['N999SDDD:Q', 'LWWW:Q', 'LDDD:Q']],
  [['N999SDDD:Q', 'L:Q', 'L:Q', 'LWWWDDD']],
])('%j ends as the unbroken run does', (inputs) => {
  expect(after(...inputs)).toBe(after('N999SDDDWWWDDD'));
  expect(after(...inputs)).not.toBe(after('N999S'));
});

test('any keys, cut anywhere by a save and a load, give the same game', () => {
  const keys = fc.string({ unit: fc.constantFrom(...Array.from('wasdWASDnlq1 ')), maxLength: 40 });
  fc.assert(
    fc.property(fc.nat(), keys, keys, (seed, before, later) => {
      const store = createTextStore();
      play(`N${seed}S${before}:Q`, { store });
      expect(play(`L${later}`, { store }).game).toEqual(play(`N${seed}S${before}${later}`).game);
    }),
  );
});

test.each([
  ['9007199254740992', '9007199254740993'],
  ['1', '4294967297'],
  ['9223372036854775806', '9223372036854775807'],
])('seeds %s and %s give different worlds, also after saving', (a, b) => {
  expect(after(`N${a}S`)).not.toBe(after(`N${b}S`));
  for (const seed of [a, b]) expect(after(`N${seed}S:Q`, 'L')).toBe(after(`N${seed}S`));
});

test('one game leaves no trace on the next', () => {
  const fresh = after('N2S');
  getWorldFromInput('N1SDD:Q')[0]!.length = 0;
  expect(after('N2S')).toBe(fresh);
  expect(getWorldFromInput('L')).toEqual([]);
});

test('5,000 keys that take no turn survive a save', () => {
  const idle = 'xq7 ?'.repeat(1000);
  expect(after(`N1S${idle}:Q`, 'LD')).toBe(after(`N1S${idle}D`));
});

test('a game that is not saved leaves the save alone', () => {
  expect(after('N1SDD:Q', 'N2SW', 'L')).toBe(after('N1SDD'));
});

test('keys after :Q do nothing', () => {
  expect(after('N1S:QWASDDD')).toBe(after('N1S'));
});

test.each(['L', 'LWW:Q', 'Q'])('%s with no save gives no world', (input) => {
  expect(getWorldFromInput(input, { store: createTextStore() })).toEqual([]);
});

test.each([
  ['NS', /seed is empty/],
  ['N9223372036854775808S', /too large.*9223372036854775807/],
  ['N-5S', /other than digits/],
  ['N1.5S', /other than digits/],
  ['N123', /open no world/],
  ['', /open no world/],
  [123 as unknown as string, /must be a string/],
])('%j is refused with the reason', (input, reason) => {
  expect(() => getWorldFromInput(input)).toThrow(reason);
});
