import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Direction, DIRECTIONS } from '../../board.js';
import { EDGES } from '../../game.js';
import { playedMatch, roundFrom, setupOf } from '../../testing/rounds.js';
import { gardenSetup, playMove, rivalMove, RIVALS, startRound, type Rival } from '../index.js';
import { Lawn } from '../lawn.js';

describe.each(RIVALS)('the %s rival', (rival) => {
  const positions = fc
    .tuple(fc.nat(), fc.constantFrom(...EDGES), fc.nat(60))
    .map(([seed, edges, moves]) =>
      playedMatch(setupOf('duel', { seed, edges, board: { cols: 7, rows: 6 } }), moves, 0).round(),
    )
    .filter(({ status }) => status === 'playing');

  it('needs only what is on the board, and never drives into a wall or itself while it has a choice', () => {
    fc.assert(
      fc.property(positions, (round) => {
        const { board, edges, tiles, snakes, apples, steps } = round;
        const move = rivalMove(rival, { board, edges, tiles, snakes, apples, steps }, 1);
        expect(rivalMove(rival, round, 1)).toBe(move);
        const crashOn = (way: Direction) =>
          playMove(round, [undefined, way]).snakes[1]!.crash?.into;
        if (DIRECTIONS.some((way) => !crashOn(way)))
          expect([undefined, 'snake']).toContain(crashOn(move));
      }),
      { numRuns: 20 },
    );
  });

  it('floods at most 45,000 cells for a move, even on the largest board', () => {
    const flood = vi.spyOn(Lawn.prototype, 'flood');
    rivalMove(rival, startRound(setupOf('duel', { board: { cols: 30, rows: 30 } })), 1);
    const cells = flood.mock.calls.length * 900;
    flood.mockRestore();
    expect([cells > 0, cells <= 45_000]).toEqual([true, true]);
  });
});

it('only the easy rival follows an apple into a dead end', () => {
  // prettier-ignore
  const round = roundFrom('duel', [
    '..a@.fgh',
    '..bcde.i',
    '.....lkj',
    '........',
    '......AB',
  ]);
  expect(RIVALS.map((rival) => rivalMove(rival, round, 0))).toEqual([
    Direction.RIGHT,
    Direction.LEFT,
    Direction.LEFT,
  ]);
});

it.each<[Rival, Rival]>([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s beats %s in most games, from either side', (stronger, weaker) => {
  const wins = [1, 2, 3, 4, 5, 6].filter((seed) => {
    let round = startRound(setupOf('duel', { seed, board: { cols: 10, rows: 10 } }));
    while (round.status === 'playing') {
      round = playMove(
        round,
        [0, 1].map((snake) => rivalMove(snake === seed % 2 ? stronger : weaker, round, snake)),
      );
    }
    return round.winner === seed % 2;
  });
  expect(wins.length).toBeGreaterThanOrEqual(4);
});

it('a rival refuses a garden, and a snake that is not there', () => {
  expect(() => rivalMove('hard', startRound(gardenSetup('hedges')), 0)).toThrow(
    'cannot play a garden',
  );
  expect(() => rivalMove('hard', startRound(setupOf('orchard')), 1)).toThrow('no snake 1');
});
