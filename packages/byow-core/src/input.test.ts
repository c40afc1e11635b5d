import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  getWorldFromInput,
  stringifySave,
  worldToText,
  type Position,
} from './index.js';
import { DIRECTIONS, stepFrom } from './map/direction.js';
import { isOpen } from './map/grid.js';
import { createCarefulBot, playWith } from './testing/bots.js';
import { createTextStore, play } from './testing/games.js';
import { keyFor } from './walk.js';

/** The world after the last of some runs that share a store. */
function after(...inputs: string[]) {
  const store = createTextStore();
  return inputs.map((input) => worldToText(getWorldFromInput(input, { store }))).at(-1);
}

test('a world is 80 columns of 30 tiles, counted from the bottom left', () => {
  const tiles = getWorldFromInput('N1S');
  const [avatar] = createGame(1n).state.heroes;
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

const PRINTABLE = Array.from({ length: 95 }, (_, code) => String.fromCharCode(32 + code));
const anyKey = fc.constantFrom(...PRINTABLE.filter((key) => key !== ':'), 'é', '🌱');
const keyStrings = fc.string({
  unit: fc.oneof(anyKey, fc.constantFrom(...Array.from('wasdwasdxxxeuu12345ijklop'))),
  maxLength: 60,
  size: 'max',
});

/** Plays the first keys, then each of the rest after a save and a load. */
function playCut(first: string, ...rest: string[]) {
  const store = createTextStore();
  const { game } = play(`${first}:Q`, { store });
  return rest.reduce((_, keys) => play(`L${keys}:q`, { store }).game, game);
}

test('any printable keys, cut anywhere by saves and loads, give the same game', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(keyStrings, { maxLength: 4 }), (seed, parts) => {
      const unbroken = play(`N${seed}S${parts.join('')}`).game;
      expect(stringifySave(playCut(`N${seed}S`, ...parts))).toBe(stringifySave(unbroken));
    }),
    { numRuns: sweep(8, 60) },
  );
});

test('so does a cut in a fight, at a shrine, at the trader, or after the end, on any floor', () => {
  const { keys, state } = playWith(createCarefulBot(), 2);
  expect(state.ending).toBe('won');
  const cuts = [...keys.matchAll(/(?<=E)\d|(?<=\d)\d|E|H|\.|$/g)].map(({ index }) => index);
  const parts = cuts.map((cut, index) => keys.slice(cuts[index - 1] ?? 0, cut));
  const cut = playCut('N2S', ...parts, 'UUU');
  const unbroken = play(`N2S${keys}UUU`).game;
  expect(parts.length).toBeGreaterThan(50);
  expect(stringifySave(cut)).toBe(stringifySave(unbroken));
});

test('the world is never rotated, and is whole whatever the view hides', () => {
  expect(after('N1SR')).toBe(after('N1S'));
  expect(after('N1SVCZ')).toBe(after('N1S'));
  expect(after('N1SRWW')).toBe(after('N1SDD'));
});

test('in a new world, each of the first ten moves goes one cell unless a wall is there', () => {
  const moves = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(fc.nat(), moves, (seed, directions) => {
      const start = createGame(BigInt(seed)).state;
      const { state } = play(
        `N${seed}S${directions.map((way) => keyFor(start, way)).join('')}`,
      ).game;
      const end = directions.reduce<Position>((at, way) => {
        return isOpen(start.grid, stepFrom(at, way)) ? stepFrom(at, way) : at;
      }, start.heroes[0]);
      expect(state.heroes[0]).toMatchObject({ x: end.x, y: end.y });
      expect(state.party.health).toBe(start.party.health);
    }),
    { numRuns: sweep(20, 100) },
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
  const idle = 'vq7r?'.repeat(1000);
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
