import { describe, expect, it } from 'vitest';
import { createGame, STANDARD_BOARD } from './index.js';
import { firstFreeCell, gameFrom, play } from './testing/drawing.js';

describe('scoreboard', () => {
  it('starts with four zeros', () => {
    expect(createGame(STANDARD_BOARD, firstFreeCell).scoreboard).toEqual({
      score: 0,
      red: 0,
      orange: 0,
      yellow: 0,
    });
  });

  it.each([
    [1, 3, 'red'],
    [15, 3, 'red'],
    [16, 2, 'orange'],
    [30, 2, 'orange'],
    [31, 1, 'yellow'],
    [100, 1, 'yellow'],
  ])('gives an apple eaten on move %i of its life %i points, as %s', (move, score, colour) => {
    // A bare head paces to and fro, and ends beside the apple.
    const start = gameFrom([move % 2 ? '@a.' : '@.a', '...']);
    const game = play(
      start,
      `${'LR'
        .repeat(move)
        .slice(move % 2)
        .slice(0, move - 1)}L`,
    );
    expect(game.steps).toBe(move);
    expect(game.scoreboard).toEqual({ red: 0, orange: 0, yellow: 0, score, [colour]: 1 });
  });

  it('counts every apple of one colour', () => {
    const game = play(gameFrom(['.@a', '...']), 'LL');
    expect(game.scoreboard).toEqual({ score: 6, red: 2, orange: 0, yellow: 0 });
  });

  it('adds up apples of different colours', () => {
    const game = play(gameFrom(['.@a', '...'], 20), 'LL');
    expect(game.scoreboard).toEqual({ score: 5, red: 1, orange: 1, yellow: 0 });
  });
});
