import {
  DIRECTIONS,
  isOnBoard,
  isSameCell,
  neighbour,
  type Board,
  type Direction,
} from './board.js';
import { createCycle } from './cycle.js';
import type { Navigator } from './plan.js';
import type { Autopilot } from './view.js';

/**
 * Shortcuts stop once the snake fills this share of the board. After that, an apple that falls in
 * a skipped cell costs more moves than the shortcut saved.
 */
const SHORTCUT_FILL = 0.5;

/** The `cycle` autopilot. */
export function followCycle(board: Board): Autopilot {
  const cycle = createCycle(board);
  return ({ body }) => cycle.exit(body[0]);
}

/**
 * Skips as far along the cycle as it can without passing the apple or reaching the tail.
 * Invariant: from tail to head the body lies in the cycle's order, so the cells ahead of the head
 * are free as far as the tail, and the cycle's own next move is always safe.
 */
export function takeShortcuts(board: Board): Autopilot {
  const cycle = createCycle(board);
  const cells = board.cols * board.rows;

  return ({ body, apple }) => {
    const [head] = body;
    let best = { direction: cycle.exit(head), gain: 1 };
    if (body.length > cells * SHORTCUT_FILL) return best.direction;

    // A snake of length 1 must not step back along the cycle: if it ate, its neck would block the way on.
    const toTail = cycle.distance(head, body.at(-1) ?? head) || cells - 1;
    const reach = Math.min(toTail - 1, cycle.distance(head, apple));
    for (const direction of DIRECTIONS) {
      const cell = neighbour(head, direction);
      const gain = isOnBoard(board, cell) ? cycle.distance(head, cell) : 0;
      if (gain > best.gain && gain <= reach) best = { direction, gain };
    }
    return best.direction;
  };
}

/** Plans for either autopilot above by playing it forward, which is safe as they remember nothing. */
export function lookAhead(autopilot: Autopilot, board: Board): Navigator {
  const { cols, rows } = board;
  const { exit } = createCycle(board);
  const cycle = Array.from({ length: cols * rows }, (_, cell) =>
    exit({ x: cell % cols, y: Math.floor(cell / cols) }),
  );
  return ({ body, direction, apple }) => {
    const route: Direction[] = [];
    while (!isSameCell(body[0], apple)) {
      if (route.length === cycle.length)
        throw new RangeError(`the apple at (${apple.x}, ${apple.y}) is not on the board`);
      direction = autopilot({ body, direction, apple });
      route.push(direction);
      body = [neighbour(body[0], direction), ...body.slice(0, -1)];
    }
    return { route, cycle };
  };
}
