import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tilesOf, worldToText } from '../floor-tiles.js';
import { createGame } from '../game.js';
import { MAX_SEED } from '../seed.js';
import { floorsDownTo } from '../testing/games.js';
import { survey } from '../testing/survey.js';

const seeds = fc.bigInt(0n, MAX_SEED);

function expectValid(seed: bigint, size = {}, depth = 1) {
  const state = floorsDownTo(depth, seed, size).at(-1)!;
  const { faults, used, rooms, hallways, turns, loops } = survey(tilesOf(state));
  expect(Object.entries(faults).filter(([, count]) => count !== 0)).toEqual([]);
  expect(used).toBeGreaterThan(0.5);
  expect(rooms.length).toBeGreaterThanOrEqual(4);
  expect(hallways).toBeGreaterThanOrEqual(2);
  expect(turns).toBeGreaterThan(0);
  expect(loops).toBeGreaterThan(0);
}

test('every floor is walled, reachable and looped, with narrow turning hallways and no dead end', () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 5 }), (seed, depth) =>
      expectValid(seed, {}, depth),
    ),
    { numRuns: sweep(15, 100) },
  );
});

test('the same holds at other sizes, odd and even', () => {
  const sizes = fc.record({
    width: fc.integer({ min: 40, max: 90 }),
    height: fc.integer({ min: 20, max: 45 }),
  });
  fc.assert(
    fc.property(seeds, sizes, (seed, size) => expectValid(seed, size)),
    {
      numRuns: sweep(8, 50),
      examples: [
        [1n, { width: 40, height: 20 }],
        [1n, { width: 1000, height: 20 }],
        [1n, { width: 40, height: 1000 }],
      ],
    },
  );
});

test('rooms vary in number from world to world, and in size within each', () => {
  const worlds = Array.from({ length: 20 }, (_, seed) =>
    survey(tilesOf(createGame(BigInt(seed)).state)),
  );
  expect(new Set(worlds.map(({ rooms }) => rooms.length)).size).toBeGreaterThan(4);
  for (const { rooms } of worlds)
    expect(Math.max(...rooms)).toBeGreaterThan(3 * Math.min(...rooms));
});

test('each of a seed’s 63 bits changes the world', () => {
  const flipped = Array.from({ length: 63 }, (_, bit) => MAX_SEED ^ (1n << BigInt(bit)));
  const maps = [MAX_SEED, ...flipped].map((seed) => createGame(seed).state.world.rows.join());
  expect(new Set(maps).size).toBe(64);
});

test('a seed gives the same world on every machine', () => {
  const text = worldToText(tilesOf(createGame(1n, { width: 50, height: 21 }).state));
  expect(text.replace(/ +$/gm, '')).toMatchInlineSnapshot(`
    "
     ###########################           #######
     #..^......#,,,+....$+,+.¤.#           #...s.#
     #.........#,###¤@%..###...#           #.....###
     #.........#,# #.....# #...#           #.>..r+,#
     #.........#,# ###########+#           #######,#
     #.........+,#       #,,,,,#                 #,#
     #.........#,# #######+##### #############   #,#
     #.........#,# #===========# #===¤=======#   #,#
     #######+###,###===========# #==========m#####,#
           #,# #,,,+===========# #=r=========+,,,,,#
       #####+#####,#===========# #===========#######
       #.."....# #,#===========# #$==========#
       #.."""..# #,#######+##### ###+#########
       #.""""".# #,#     #,#     #,,,#
       #."""!""###,#     #,#######+###
       #.""""""+,#,#     #,#,+======%#
       #.""""".#,#,#     #,#,#¤======#
       #...""..#,,,#     #,,,#=T=====#
       #############     #############
    "
  `);
});

test.each([{ width: 39 }, { height: 19 }, { width: 1001 }, { height: 20.5 }, { width: NaN }])(
  'the size %o is refused, with the limits',
  (size) => {
    expect(() => createGame(1n, size)).toThrow(/must be a whole number from [24]0 to 1000/);
  },
);
