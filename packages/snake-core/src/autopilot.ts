import { checkBoard, type Board } from './board.js';
import { followCycle, lookAhead, takeShortcuts } from './cycle-autopilots.js';
import { followPlans, type Navigator } from './plan.js';
import { createPlanner } from './planner/planner.js';
import type { Autopilot } from './view.js';

/** The autopilots on offer, from the most moves to the fewest. */
export const AUTOPILOT_NAMES = ['cycle', 'shortcut', 'planner'] as const;

/** The name of a built-in autopilot. */
export type AutopilotName = (typeof AUTOPILOT_NAMES)[number];

const SHORTEST_SIDE = 4;

/** Whether a board is one that the autopilots can play. */
export function suitsAutopilots({ cols, rows }: Board): boolean {
  return Math.min(cols, rows) >= SHORTEST_SIDE && (cols * rows) % 2 === 0;
}

function checkAutopilot(name: AutopilotName, board: Board): void {
  if (!AUTOPILOT_NAMES.includes(name)) {
    throw new RangeError(
      `there is no autopilot "${name}": choose from ${AUTOPILOT_NAMES.join(', ')}`,
    );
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
}

/** An autopilot that wins one game, played from its first move, wherever the apples fall. */
export function createAutopilot(name: AutopilotName, { cols, rows }: Board): Autopilot {
  const board = { cols, rows };
  checkAutopilot(name, board);
  if (name === 'planner') return followPlans(createPlanner(board));
  return name === 'cycle' ? followCycle(board) : takeShortcuts(board);
}

/** The same autopilot, asked for a whole apple's moves at a time and for the cycle that it holds. */
export function createNavigator(name: AutopilotName, { cols, rows }: Board): Navigator {
  const board = { cols, rows };
  checkAutopilot(name, board);
  return name === 'planner' ? createPlanner(board) : lookAhead(createAutopilot(name, board), board);
}
