import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isOnBoard } from './board.js';
import { createCycle } from './cycle.js';
import {
  AUTOPILOT_NAMES,
  createAutopilot,
  createGame,
  neighbour,
  nthFreeCell,
  simulate,
  STANDARD_BOARD,
  step,
  viewOf,
  type AutopilotName,
  type Board,
  type Game,
  type PlaceApple,
  type Point,
} from './index.js';

function boardsUpTo(longest: number) {
  const sides = Array.from({ length: longest - 3 }, (_, i) => i + 4);
  return sides
    .flatMap((cols) => sides.map((rows) => ({ cols, rows })))
    .filter(({ cols, rows }) => (cols * rows) % 2 === 0);
}

function freeCells(board: Board, body: readonly Point[]) {
  return Array.from({ length: board.cols * board.rows - body.length }, (_, i) =>
    nthFreeCell(board, body, i + 1),
  );
}

/** Places each apple on the free cell that costs least. */
function adversary(
  cost: (cell: Point, body: readonly Point[], board: Board) => number,
): PlaceApple {
  return (board, body) =>
    freeCells(board, body)
      .map((cell) => ({ cell, cost: cost(cell, body, board) }))
      .reduce((best, next) => (next.cost < best.cost ? next : best)).cell;
}

const apart = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

const ADVERSARIES = Object.entries({
  'beside the head': adversary((cell, body) => apart(cell, body[0]!)),
  'far from the head': adversary((cell, body) => -apart(cell, body[0]!)),
  'beside the tail': adversary((cell, body) => apart(cell, body.at(-1)!)),
});

/** Plays on until the apple is eaten, the game ends, or a whole lap has gone by. */
function chase(start: Game, name: AutopilotName, placeApple: PlaceApple) {
  const autopilot = createAutopilot(name, start.board);
  const lastStep = start.steps + start.board.cols * start.board.rows;
  let game = start;
  while (game.status === 'playing' && game.body.length === start.body.length) {
    if (game.steps === lastStep) throw new Error('a lap went by without a meal');
    game = step(game, autopilot(viewOf(game)), placeApple);
  }
  return game;
}

function ending(name: AutopilotName, board: Board, placeApple: PlaceApple) {
  let game = createGame(board, placeApple);
  while (game.status === 'playing') game = chase(game, name, placeApple);
  return game.status;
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
    it.each(ADVERSARIES)('wins on each board up to 8×8 with every apple %s', (_, placeApple) => {
      expect(boardsUpTo(8).filter((board) => ending(name, board, placeApple) !== 'won')).toEqual(
        [],
      );
    });

    it.each([
      { cols: 4, rows: 4 },
      { cols: 5, rows: 4 },
      { cols: 4, rows: 5 },
    ])('wins on $cols×$rows under every possible order of apples', (board) => {
      // These autopilots remember nothing, so a body met before needs no second look.
      const start = createGame(board, (...position) => nthFreeCell(...position, 1));
      const games = new Map([['', start]]);
      for (const game of games.values()) {
        for (const cell of freeCells(board, game.body)) {
          const fed = chase({ ...game, apple: { ...cell, lifeTime: 0 } }, name, (...position) =>
            nthFreeCell(...position, 1),
          );
          games.set(JSON.stringify(fed.body), fed);
        }
      }
      expect(new Set([...games.values()].map(({ status }) => status))).toEqual(
        new Set(['playing', 'won']),
      );
    });

    it('wins seeded games on boards of any shape', () => {
      fc.assert(
        fc.property(fc.constantFrom(...boardsUpTo(13)), fc.nat(), (board, seed) => {
          expect(simulate(createAutopilot(name, board), { seed, board }).ending).toBe('won');
        }),
        { numRuns: 30 },
      );
    });

    it('says why it refuses a board', () => {
      expect(() => createAutopilot(name, { cols: 5, rows: 7 })).toThrow('needs an even side');
      expect(() => createAutopilot(name, { cols: 8, rows: 3 })).toThrow('at least 4, not 8×3');
      expect(() => createAutopilot(name, { cols: 4.5, rows: 4 })).toThrow('whole numbers');
    });
  });

  it('names the autopilots when asked for another', () => {
    expect(() => createAutopilot('toString' as AutopilotName, STANDARD_BOARD)).toThrow(
      'choose cycle',
    );
  });

  it('takes far fewer moves with shortcuts', () => {
    const [cycle, shortcut] = AUTOPILOT_NAMES.map((name) =>
      simulate(createAutopilot(name, STANDARD_BOARD), { seed: 1 }),
    );
    expect(shortcut!.steps).toBeLessThan(0.6 * cycle!.steps);
    expect(shortcut!.score).toBeGreaterThan(cycle!.score);
  });
});
