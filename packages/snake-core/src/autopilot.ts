import {
  checkBoard,
  DIRECTIONS,
  isOnBoard,
  isSameCell,
  neighbour,
  type Board,
  type Direction,
} from './board.js';
import { createCycle } from './cycle.js';
import type { Body } from './game.js';
import type { Navigator } from './plan.js';
import type { Autopilot } from './view.js';

/** The autopilots on offer, slowest first. */
export const AUTOPILOT_NAMES = ['cycle', 'shortcut', 'planner'] as const;

/** The name of a built-in autopilot. */
export type AutopilotName = (typeof AUTOPILOT_NAMES)[number];

const SHORTEST_SIDE = 4;

/** Past this share of the board, apples in the cells skipped cost more than skipping saves. */
const SHORTCUT_FILL = 0.5;

function followCycle(board: Board): Autopilot {
  const cycle = createCycle(board);
  return ({ body }) => cycle.exit(body[0]);
}

/**
 * Skips as far along the cycle as it can without passing the apple or reaching the tail.
 * Invariant: from tail to head the body lies in the cycle's order, so the cells ahead of the head
 * are free as far as the tail, and the cycle's own next move is always safe.
 */
function takeShortcuts(board: Board): Autopilot {
  const cycle = createCycle(board);
  const cells = board.cols * board.rows;

  return ({ body, apple }) => {
    const [head] = body;
    let best = { direction: cycle.exit(head), gain: 1 };
    if (body.length > cells * SHORTCUT_FILL) return best.direction;

    // A bare head must not step back along the cycle: if it ate, its neck would block the way on.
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

const MAKERS: Readonly<Record<AutopilotName, (board: Board) => Autopilot>> = {
  cycle: followCycle,
  shortcut: takeShortcuts,
  planner: takeShortcuts,
};

/** An autopilot that wins one game, played from its first move, wherever the apples fall. */
export function createAutopilot(name: AutopilotName, board: Board): Autopilot {
  if (!AUTOPILOT_NAMES.includes(name)) {
    throw new RangeError(`there is no autopilot "${name}": choose ${AUTOPILOT_NAMES.join(' or ')}`);
  }
  checkBoard(board);
  const { cols, rows } = board;
  if (Math.min(cols, rows) < SHORTEST_SIDE) {
    throw new RangeError(
      `an autopilot needs both sides to be at least ${SHORTEST_SIDE}, not ${cols}×${rows}`,
    );
  }
  if ((cols * rows) % 2 === 1) {
    throw new RangeError(
      `an autopilot needs an even side: no closed route visits every cell of ${cols}×${rows}`,
    );
  }
  return MAKERS[name]({ cols, rows });
}

/** The same autopilot, asked for a whole apple's moves at a time and for the cycle that it holds. */
export function createNavigator(name: AutopilotName, board: Board): Navigator {
  const autopilot = createAutopilot(name, board);
  const { cols, rows } = board;
  const { exit } = createCycle(board);
  const cycle = Array.from({ length: cols * rows }, (_, cell) =>
    exit({ x: cell % cols, y: Math.floor(cell / cols) }),
  );
  return (view) => {
    const route: Direction[] = [];
    for (let body: Body = view.body; !isSameCell(body[0], view.apple);) {
      const direction = autopilot({ ...view, body });
      route.push(direction);
      body = [neighbour(body[0], direction), ...body.slice(0, -1)];
    }
    return { route, cycle };
  };
}
