import { sweep } from '@sprout-arcade/testing';
import type { PlaceApple } from '../apple.js';
import { createAutopilot, type AutopilotName } from '../autopilot.js';
import type { Board, Point } from '../board.js';
import { createGame, step } from '../game.js';
import { viewOf } from '../view.js';

/** Every board that the autopilots play, up to a longest side. */
export function boardsUpTo(longest: number) {
  const sides = Array.from({ length: longest - 3 }, (_, i) => i + 4);
  return sides
    .flatMap((cols) => sides.map((rows) => ({ cols, rows })))
    .filter(({ cols, rows }) => (cols * rows) % 2 === 0);
}

export function freeCells({ cols, rows }: Board, body: readonly Point[]) {
  const taken = new Set(body.map(({ x, y }) => y * cols + x));
  return Array.from({ length: cols * rows }, (_, cell) => cell)
    .filter((cell) => !taken.has(cell))
    .map((cell) => ({ x: cell % cols, y: Math.floor(cell / cols) }));
}

/** What a test that branches on `appleCellsToTry` covers, for its title. */
export const APPLE_ORDERS = sweep('many orders of apples', 'every possible order of apples');

/** The free cells on which to try the next apple: all of them, or the first and last in a short run. */
export function appleCellsToTry<Cell>(free: readonly Cell[]) {
  return sweep(
    free.filter((_, index) => index === 0 || index === free.length - 1),
    free,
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

export const ADVERSARIES = {
  'beside the head': adversary((cell, body) => apart(cell, body[0]!)),
  'far from the head': adversary((cell, body) => -apart(cell, body[0]!)),
  'beside the tail': adversary((cell, body) => apart(cell, body.at(-1)!)),
  'beside the neck': adversary((cell, body) => apart(cell, body[1] ?? body[0]!)),
  'in the tightest nook': adversary(
    (cell, body, { cols, rows }) =>
      -body.filter((part) => apart(cell, part) === 1).length -
      Number(cell.x % (cols - 1) === 0) -
      Number(cell.y % (rows - 1) === 0),
  ),
  'in the first free cell': adversary(() => 0),
};

/** How a game ends, where an apple left for two laps of the board is `starved`. */
export function ending(name: AutopilotName, board: Board, placeApple: PlaceApple) {
  const autopilot = createAutopilot(name, board);
  let game = createGame(board, placeApple);
  while (game.status === 'playing') {
    const view = viewOf(game);
    if (view.apple.lifeTime > 2 * board.cols * board.rows) return 'starved';
    game = step(game, autopilot(view), placeApple);
  }
  return game.status;
}
