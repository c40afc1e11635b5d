import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, playKey } from '../game.js';
import { OPEN } from '../map/grid.js';
import { findAt } from '../things.js';
import { playOn } from '../testing/games.js';

test('exploring does not start with a creature in sight', () => {
  expect(playOn(['#######', '#@$..p#', '#######'], 'x')).toMatchObject({
    events: [{ type: 'refused', reason: 'creature-near' }],
    game: { keys: '' },
  });
});

test('it goes on past a creature behind a wall, and stops when that one comes into sight', () => {
  const floor = [
    '########', //
    '#@.$...#',
    '######.#',
    '#s.....#',
    '########',
  ];
  expect(playOn(floor, 'x').drawing).toEqual([
    '########', //
    '#......#',
    '######.#',
    '#.s...@#',
    '########',
  ]);
});

test('with nothing to fear it uncovers every floor cell, and ends on the stairs', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      let game = createGame(BigInt(seed));
      game = { ...game, state: { ...game.state, creatures: [] } };
      for (let presses = 0; presses < 30; presses++) game = playKey(game, 'X').game;
      const { grid, known, things, heroes } = game.state;
      expect(grid.cells.every((is, cell) => is !== OPEN || known.cells[cell] === OPEN)).toBe(true);
      expect(findAt(things, heroes[0])?.kind).toBe('stairs');
      expect(things.filter(({ kind }) => kind === 'coins')).toEqual([]);
    }),
    { numRuns: sweep(4, 20) },
  );
});
