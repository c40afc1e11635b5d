import { isOnBoard, type Board, type Direction, type Point } from '../board.js';
import { createCycle } from '../cycle.js';
import type { Body } from '../game.js';
import type { Navigator } from '../plan.js';
import { bitAt } from './bitboard.js';
import { directionOf, Grid, sideOf } from './grid.js';
import { Position } from './position.js';
import { Search } from './search.js';

/** A bare head on the board's fixed cycle. */
export function startingPosition(grid: Grid, head: Point): Position {
  const position = new Position(grid, grid.cellAt(head));
  const { exit } = createCycle(grid.board);
  for (const cell of grid.cells) position.toggleLink(cell, sideOf(exit(grid.pointOf(cell))));
  return position;
}

function isSameSnake(position: Position, body: Body): boolean {
  const { grid, length } = position;
  return (
    body.length === length &&
    body.every((point, index) => grid.cellAt(point) === position.segment(length - 1 - index))
  );
}

/** The way out of each cell in reading order, for a cover that is one loop. */
function cycleOf(position: Position): Direction[] {
  const { grid } = position;
  const exits = new Uint8Array(grid.size);
  for (let cell = position.head, side = position.wayOn(); exits[cell] === 0;) {
    exits[cell] = side;
    cell = grid.beyond(cell, side);
    side = position.wayThrough(cell, side);
  }
  return grid.cells.map((cell) => directionOf(exits[cell] ?? 0));
}

/**
 * The `planner` autopilot, for a board with an even side.
 * Invariant: between plans, the position's cover is a single loop with the snake along it.
 */
export function createPlanner(board: Board): Navigator {
  const grid = new Grid(board);
  const search = new Search(grid);
  let position: Position | undefined;

  return ({ body, direction, apple }) => {
    position ??= startingPosition(grid, body[0]);
    if (!isSameSnake(position, body)) {
      throw new RangeError(
        'the snake is not where the planner left it: a planner must make every move of one game',
      );
    }
    const cell = grid.cellAt(apple);
    if (!isOnBoard(board, apple) || bitAt(position.free, cell) === 0) {
      throw new RangeError(`the apple at (${apple.x}, ${apple.y}) is not on a free cell`);
    }
    const route = search.moveToApple(position, sideOf(direction), {
      cell,
      lifeTime: apple.lifeTime,
    });
    return { route: route.map(directionOf), cycle: cycleOf(position) };
  };
}
