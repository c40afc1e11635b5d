import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getWorldFromInput, isBoundaryTile, isGroundTile, type Tile } from './index.js';
import { MAX_SEED } from './seed.js';
import { survey } from './testing/survey.js';

// What the assignment's markers look at, seen as they see it: through getWorldFromInput alone.

const seeds = fc.bigInt(0n, MAX_SEED);
const twoSeeds = fc.uniqueArray(seeds, { minLength: 2, maxLength: 2 });
const moves = fc.string({ unit: fc.constantFrom('W', 'A', 'S', 'D'), maxLength: 80, size: 'max' });
const FEW = { numRuns: sweep(6, 20) };

const textOf = (input: string) =>
  getWorldFromInput(input)
    .flatMap((column) => column.map(({ character }) => character))
    .join('');
const wallsOf = (input: string) => textOf(input).replaceAll(/[^#]/g, ' ');

describe('the same keys give the same world', () => {
  test('with no moves', () => {
    fc.assert(
      fc.property(seeds, (seed) => textOf(`N${seed}S`) === textOf(`N${seed}S`)),
      FEW,
    );
  });

  test('after any moves', () => {
    fc.assert(
      fc.property(seeds, moves, (seed, keys) => {
        expect(textOf(`N${seed}S${keys}`)).toBe(textOf(`N${seed}S${keys}`));
      }),
      FEW,
    );
  });
});

describe('other keys give another world', () => {
  test('with other walls for another seed, whatever the moves', () => {
    fc.assert(
      fc.property(twoSeeds, moves, moves, ([first, second], some, others) => {
        expect(wallsOf(`N${first}S${some}`)).not.toBe(wallsOf(`N${second}S${others}`));
      }),
      FEW,
    );
  });

  test('with the same walls for other moves', () => {
    expect(textOf('N1SDD')).not.toBe(textOf('N1SAA'));
    expect(wallsOf('N1SDD')).toBe(wallsOf('N1SAA'));
  });
});

describe('over twenty worlds', () => {
  const worlds = Array.from({ length: 20 }, (_, seed) => getWorldFromInput(`N${seed}S`));
  const isRoom = (tile?: Tile) =>
    tile !== undefined && isGroundTile(tile) && !['hallway', 'door'].includes(tile.kind);

  /** The rooms that fill a rectangle, as `x,y width×height`. */
  function rectanglesIn(world: Tile[][]) {
    const at = (x: number, y: number) => isRoom(world[x]?.[y]);
    return world.flatMap((column, x) =>
      column.flatMap((_, y) => {
        if (!at(x, y) || at(x - 1, y) || at(x, y - 1)) return [];
        const width = world.slice(x).findIndex((other) => !isRoom(other[y]));
        const height = column.slice(y).findIndex((tile) => !isRoom(tile));
        const framed = world
          .slice(x - 1, x + width + 1)
          .map((other) => other.slice(y - 1, y + height + 1));
        const inside = framed.slice(1, -1).flatMap((other) => other.slice(1, -1));
        const isWhole =
          inside.every(isRoom) && framed.flat().filter(isRoom).length === inside.length;
        return isWhole ? [`${x},${y} ${width}×${height}`] : [];
      }),
    );
  }

  test('each has rectangular rooms, whose places and sizes seldom repeat', () => {
    const found = worlds.map(rectanglesIn);
    for (const rooms of found) expect(rooms.length).toBeGreaterThan(0);
    expect(new Set(found.flat()).size).toBeGreaterThan(0.9 * found.flat().length);
  });

  test('the number of hallways varies', () => {
    expect(new Set(worlds.map((world) => survey(world).hallways)).size).toBeGreaterThan(4);
  });

  test('walls, ground and unused space share no character', () => {
    const tiles = [...new Set(worlds.flat(2))];
    const characters = (fits: (tile: Tile) => boolean) =>
      tiles.filter(fits).map(({ character }) => character);
    expect(characters(isBoundaryTile)).toEqual(['#']);
    expect(characters((tile) => !isBoundaryTile(tile) && !isGroundTile(tile))).toEqual([' ']);
    expect(new Set(characters(() => true)).size).toBe(tiles.length);
  });
});
