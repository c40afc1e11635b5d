import { describe, expect, it } from 'vitest';
import { opposite } from './board.js';
import { createAutopilot, createGame, Direction, simulate } from './index.js';
import { play } from './testing/drawing.js';

const board = { cols: 6, rows: 5 };
const run = (seed: number) => simulate(createAutopilot('shortcut', board), { seed, board });

describe('autopilot', () => {
  describe('simulation', () => {
    it('gives the same game for the same seed, and another for another', () => {
      expect(run(7)).toEqual(run(7));
      expect(run(8).apples).not.toEqual(run(7).apples);
    });

    it('records moves and apples that replay the game without the seed', () => {
      const { moves, apples, steps, score } = run(7);
      const left = apples.map(([x, y]) => ({ x, y }));
      const placeApple = () => left.shift()!;
      const game = play(createGame(board, placeApple), moves, placeApple);
      expect(game).toMatchObject({ status: 'won', steps, scoreboard: { score } });
      expect([moves.length, left]).toEqual([steps, []]);
    });

    it('records a crash, with the fatal move', () => {
      expect(simulate(() => Direction.UP, { seed: 1 })).toMatchObject({
        won: false,
        ending: 'hit-wall',
        moves: 'UUUUUUUU',
      });
    });

    it('stops after the moves allowed, unless the game has ended by then', () => {
      const up = (maxSteps: number) => simulate(() => Direction.UP, { seed: 1, maxSteps });
      expect([up(0), up(7), up(8)]).toMatchObject([
        { ending: 'stopped', moves: '' },
        { ending: 'stopped', moves: 'UUUUUUU', won: false },
        { ending: 'hit-wall' },
      ]);
    });

    it('stops an autopilot that paces for ever', () => {
      expect(simulate(({ direction }) => opposite(direction), { seed: 1 })).toMatchObject({
        won: false,
        ending: 'starved',
        steps: 2400,
      });
    });
  });
});
