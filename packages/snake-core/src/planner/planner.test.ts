import { sweep } from '@sprout-arcade/testing';
import { describe, expect, it } from 'vitest';
import { opposite } from '../board.js';
import {
  createAutopilot,
  createGame,
  createNavigator,
  seededApples,
  simulate,
  STANDARD_BOARD,
  step,
  viewOf,
  type Board,
} from '../index.js';
import { ADVERSARIES, ending } from '../testing/adversaries.js';
import { firstFreeCell, gameFrom } from '../testing/drawing.js';

const play = (board: Board, seed: number) =>
  simulate(createAutopilot('planner', board), { seed, board });

function means(board: Board, games: number) {
  const played = Array.from({ length: games }, (_, index) => play(board, index + 1));
  expect(played.filter(({ won }) => !won)).toEqual([]);
  const mean = (field: 'steps' | 'score') =>
    played.reduce((sum, game) => sum + game[field], 0) / games;
  return { steps: mean('steps'), score: mean('score') };
}

describe('the planner', () => {
  // A short run plays 16×15 once, in the pinned game below.
  it.runIf(sweep(false, true))(
    'fills 16×15 in at most 4,150 moves for at least 587 points, over six seeds',
    () => {
      const { steps, score } = means(STANDARD_BOARD, 6);
      expect(steps).toBeLessThanOrEqual(4150);
      expect(score).toBeGreaterThanOrEqual(587);
    },
  );

  it.each([sweep(5, 20)])('fills 10×10 in at most 955 moves, over %i seeds', (seeds) => {
    expect(means({ cols: 10, rows: 10 }, seeds).steps).toBeLessThanOrEqual(955);
  });

  it.each([
    { cols: sweep(12, 30), rows: 4, where: 'far from the head' },
    { cols: 5, rows: sweep(12, 30), where: 'in the tightest nook' },
    { cols: 40, rows: 5, where: 'beside the neck' },
    { cols: sweep(12, 30), rows: sweep(12, 30), where: 'beside the head' },
  ] as const)('wins on $cols×$rows with every apple $where', ({ where, ...board }) => {
    expect(ending('planner', board, ADVERSARIES[where])).toBe('won');
  });

  it('plays the same game for a seed on every machine', () => {
    expect(play({ cols: 6, rows: 5 }, 1).moves).toMatchInlineSnapshot(
      `"DLURURDDDRRUUUULLLLLDDDDRRRURDRUULURULLLLLDRRDRURDDLDRRUUUULLLLLDDDDRRRURDRUULLURRULLLLLDDDDRURDRRRUULDLULLURRRRULLLLLDDDDRURDRR"`,
    );
    expect(play(STANDARD_BOARD, 1)).toMatchObject({ steps: 4286, score: 588 });
  });

  it('goes straight to the apple while it is short', () => {
    const game = gameFrom(['......', '.@....', '......', '....a.']);
    expect(createNavigator('planner', game.board)(viewOf(game)).route).toHaveLength(5);
  });

  it('keeps two games apart when their moves alternate', () => {
    const board = { cols: 6, rows: 6 };
    const [other, otherApples] = [createAutopilot('planner', board), seededApples(2)];
    let otherGame = createGame(board, otherApples);
    const autopilot = createAutopilot('planner', board);
    const played = simulate(
      (view) => {
        if (otherGame.apple) otherGame = step(otherGame, other(viewOf(otherGame)), otherApples);
        return autopilot(view);
      },
      { seed: 1, board },
    );
    expect(played).toEqual(play(board, 1));
  });

  it('refuses a snake that it did not steer there', () => {
    const game = gameFrom(['....', '.ab.', '....', '@...']);
    expect(() => createAutopilot('planner', game.board)(viewOf(game))).toThrow(
      'every move of one game',
    );

    const autopilot = createAutopilot('planner', STANDARD_BOARD);
    const start = createGame(STANDARD_BOARD, firstFreeCell);
    const astray = step(start, opposite(autopilot(viewOf(start))), seededApples(1));
    expect(() => autopilot(viewOf(astray))).toThrow('not where the planner left it');
  });
});
