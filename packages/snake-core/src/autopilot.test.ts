import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isOnBoard, isSameCell } from './board.js';
import { createCycle } from './cycle.js';
import {
  AUTOPILOT_NAMES,
  createAutopilot,
  createGame,
  createNavigator,
  neighbour,
  seededApples,
  simulate,
  STANDARD_BOARD,
  step,
  viewOf,
  type Autopilot,
  type AutopilotName,
  type Game,
  type PlaceApple,
} from './index.js';
import {
  ADVERSARIES,
  APPLE_ORDERS,
  appleCellsToTry,
  boardsUpTo,
  ending,
  freeCells,
} from './testing/adversaries.js';
import { firstFreeCell } from './testing/drawing.js';

const LONGEST_SIDE = sweep(6, 8);

/** Plays on until the apple is eaten, the game ends, or a whole lap has gone by. */
function chase(start: Game, autopilot: Autopilot, placeApple: PlaceApple) {
  const lastStep = start.steps + start.board.cols * start.board.rows;
  let game = start;
  while (game.status === 'playing' && game.body.length === start.body.length) {
    if (game.steps === lastStep) throw new Error('a lap went by without a meal');
    game = step(game, autopilot(viewOf(game)), placeApple);
  }
  return game;
}

describe('autopilot', () => {
  it('has a closed route through every cell of each board up to 30×30', () => {
    for (const board of boardsUpTo(30)) {
      const { exit } = createCycle(board);
      const seen = new Set<number>();
      let cell = { x: 0, y: 0 };
      while (isOnBoard(board, cell) && !seen.has(cell.y * board.cols + cell.x)) {
        seen.add(cell.y * board.cols + cell.x);
        cell = neighbour(cell, exit(cell));
      }
      expect([cell, seen.size]).toEqual([{ x: 0, y: 0 }, board.cols * board.rows]);
    }
  });

  describe.each(AUTOPILOT_NAMES)('%s', (name) => {
    it.each(Object.entries(ADVERSARIES))(
      `wins on each board up to ${LONGEST_SIDE}×${LONGEST_SIDE} with every apple %s`,
      (_, placeApple) => {
        expect(
          boardsUpTo(LONGEST_SIDE).filter((board) => ending(name, board, placeApple) !== 'won'),
        ).toEqual([]);
      },
    );

    it('wins when the apples switch from one adversary to another', () => {
      const turns = fc.array(fc.constantFrom(...Object.values(ADVERSARIES)), { minLength: 1 });
      fc.assert(
        fc.property(fc.constantFrom(...boardsUpTo(10)), turns, (board, adversaries) => {
          const placeApple: PlaceApple = (_, body) =>
            adversaries[body.length % adversaries.length]!(board, body);
          expect(ending(name, board, placeApple)).toBe('won');
        }),
        { numRuns: sweep(3, 20) },
      );
    });

    it('tells a navigator’s caller the moves it makes, and a cycle that holds the fed snake', () => {
      fc.assert(
        fc.property(fc.constantFrom(...boardsUpTo(7)), fc.nat(), (board, seed) => {
          const navigator = createNavigator(name, board);
          const apples = seededApples(seed);
          let game = createGame(board, apples);
          let moves = '';
          while (game.status === 'playing') {
            const { route, cycle } = structuredClone(navigator(viewOf(game)));
            const { length } = game.body;
            for (const direction of route) game = step(game, direction, apples);
            moves += route.map((direction) => 'LURD'[direction]).join('');
            expect([game.body.length, game.apple?.lifeTime ?? 0]).toEqual([length + 1, 0]);

            const lap = [game.body.at(-1)!];
            while (lap.length <= cycle.length) {
              const cell = lap.at(-1)!;
              lap.push(neighbour(cell, cycle[cell.y * board.cols + cell.x]!));
            }
            expect(lap.at(-1)).toEqual(lap[0]);
            expect(new Set(lap.map(({ x, y }) => `${x},${y}`)).size).toBe(board.cols * board.rows);
            // Shortcuts leave gaps between the segments, but keep their order.
            const places = game.body.map((part) => lap.findIndex((cell) => isSameCell(cell, part)));
            expect(places).toEqual(
              name === 'shortcut'
                ? places.toSorted((a, b) => b - a)
                : places.map((_, i) => length - i),
            );
          }
          expect(moves).toBe(simulate(createAutopilot(name, board), { seed, board }).moves);
        }),
        { numRuns: sweep(3, 15) },
      );
    });

    it('refuses to plan for an apple that is off the board', () => {
      const view = viewOf(createGame(STANDARD_BOARD, seededApples(1)));
      const apple = { x: 16, y: 0, lifeTime: 0 };
      expect(() => createNavigator(name, STANDARD_BOARD)({ ...view, apple })).toThrow('(16, 0)');
    });

    it('wins seeded games on boards of any shape', () => {
      fc.assert(
        fc.property(fc.constantFrom(...boardsUpTo(12)), fc.nat(), (board, seed) => {
          expect(simulate(createAutopilot(name, board), { seed, board }).ending).toBe('won');
        }),
        { numRuns: sweep(3, 15) },
      );
    });

    it('says why it refuses a board', () => {
      expect(() => createAutopilot(name, { cols: 5, rows: 7 })).toThrow('needs an even side');
      expect(() => createAutopilot(name, { cols: 8, rows: 3 })).toThrow('at least 4, not 8×3');
      expect(() => createAutopilot(name, { cols: 4.5, rows: 4 })).toThrow('whole numbers');
    });
  });

  describe.each(['cycle', 'shortcut'] as const)('%s', (name) => {
    it.each([
      { cols: 4, rows: 4 },
      { cols: 5, rows: 4 },
      { cols: 4, rows: 5 },
    ])(`wins on $cols×$rows under ${APPLE_ORDERS}`, (board) => {
      // These autopilots remember nothing, so a body met before needs no second look.
      const autopilot = createAutopilot(name, board);
      const start = createGame(board, firstFreeCell);
      const games = new Map([['', start]]);
      for (const game of games.values()) {
        for (const cell of appleCellsToTry(freeCells(board, game.body))) {
          const fed = chase({ ...game, apple: { ...cell, lifeTime: 0 } }, autopilot, firstFreeCell);
          games.set(JSON.stringify(fed.body), fed);
        }
      }
      expect(new Set([...games.values()].map(({ status }) => status))).toEqual(
        new Set(['playing', 'won']),
      );
    });
  });

  it('names the autopilots when asked for another', () => {
    expect(() => createAutopilot('toString' as AutopilotName, STANDARD_BOARD)).toThrow(
      'choose from cycle, shortcut, planner',
    );
  });

  it('takes far fewer moves with shortcuts', () => {
    const [cycle, shortcut] = (['cycle', 'shortcut'] as const).map((name) =>
      simulate(createAutopilot(name, STANDARD_BOARD), { seed: 1 }),
    );
    expect(shortcut!.steps).toBeLessThan(0.6 * cycle!.steps);
    expect(shortcut!.score).toBeGreaterThan(cycle!.score);
  });
});
