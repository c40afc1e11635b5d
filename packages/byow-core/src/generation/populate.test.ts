import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CREATURES } from '../content/creatures.js';
import { createGame } from '../game.js';
import { findPath } from '../map/search.js';
import { MAX_SEED } from '../seed.js';
import { creaturesInSight, isInSight, type State } from '../state.js';
import { solveCandles } from '../testing/bots.js';
import { everyFloor, play } from '../testing/games.js';

const seeds = fc.bigInt(0n, MAX_SEED);
const sizes = fc.constantFrom({}, { width: 40, height: 20 }, { width: 121, height: 33 });

const floors = fc
  .sample(fc.tuple(seeds, sizes), sweep(8, 40))
  .flatMap(([seed, size]) => everyFloor(seed, size).map((state) => ({ seed, state })));

function forEveryFloor(check: (state: State) => void) {
  for (const { seed, state } of floors) {
    try {
      check(state);
    } catch (cause) {
      throw new Error(`seed ${seed}, width ${state.world.width}, floor ${state.depth}`, { cause });
    }
  }
}

test('all that is on a floor has a cell of its own, and can be walked to', () => {
  forEveryFloor(({ grid, heroes, things, creatures }) => {
    const all = [...heroes, ...things, ...creatures];
    expect(new Set(all.map(({ x, y }) => `${x},${y}`)).size).toBe(all.length);
    expect(all.filter((each) => !findPath(grid, heroes[0], each))).toEqual([]);
  });
});

test('four floors have stairs, and the fifth has the last seed and its Warden', () => {
  forEveryFloor(({ depth, things, creatures }) => {
    const goals = [...things, ...creatures].filter(({ kind }) => /stairs|seed|warden/.test(kind));
    expect(goals.map(({ kind }) => kind)).toEqual(depth < 5 ? ['stairs'] : ['seed', 'warden']);
  });
});

test('each floor has a trader, and a shrine that is unsolved but has touches to spare', () => {
  forEveryFloor(({ things }) => {
    const shrine = things.find((thing) => thing.kind === 'shrine')!;
    expect(solveCandles(shrine.candles)!.length).toBeGreaterThan(0);
    expect(solveCandles(shrine.candles)!.length).toBeLessThan(shrine.touches);
    expect(things.filter(({ kind }) => kind === 'trader')).toHaveLength(1);
  });
});

test('a game starts unrotated, by a lit lamp, with no creature in sight or within 22 steps', () => {
  fc.assert(
    fc.property(seeds, sizes, (seed, size) => {
      const state = createGame(seed, size).state;
      const { grid, heroes, creatures, things } = state;
      expect(state).toMatchObject({ heading: 'north', isMeeting: false });
      expect(things.some((thing) => thing.kind === 'lamp' && isInSight(state, thing))).toBe(true);
      expect(creaturesInSight(state)).toEqual([]);
      expect(creatures.filter((each) => findPath(grid, heroes[0], each)!.length <= 22)).toEqual([]);
    }),
    { numRuns: sweep(20, 100) },
  );
});

test('every kind of creature is met on the way down', () => {
  const kinds = everyFloor(1n).flatMap(({ creatures }) => creatures.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(Object.keys(CREATURES)));
});

test('play does not change the floors below', () => {
  expect(play('N1SXXWASD   X').game.state.builder).toEqual(everyFloor(1n)[0]!.builder);
});
