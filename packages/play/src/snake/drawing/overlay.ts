import { neighbour, type Direction, type Point } from '@sprout-arcade/snake-core';
import type { SnakeState } from '../control/state.js';

/** The autopilot's plan, as chains of cells. Each is empty while it is hidden. */
export interface Overlay {
  /** From the head to the apple. */
  readonly route: readonly Point[];
  /** Every cell of the board, and then the first again. */
  readonly cycle: readonly Point[];
}

/** Nothing to show. */
export const NO_OVERLAY: Overlay = { route: [], cycle: [] };

function walk(
  from: Point,
  moves: number,
  wayOut: (cell: Point, move: number) => Direction | undefined,
): Point[] {
  const cells = [from];
  for (let cell = from, move = 0; move < moves; move++) {
    const direction = wayOut(cell, move);
    if (direction === undefined) break;
    cell = neighbour(cell, direction);
    cells.push(cell);
  }
  return cells;
}

/** The parts of the present plan that the player has asked to see. */
export function overlayOf({ plan, game, settings }: SnakeState): Overlay {
  if (!plan || !game.apple) return NO_OVERLAY;
  const { cols, rows } = game.board;
  const [head] = game.body;
  const ahead = plan.route.slice(game.apple.lifeTime);
  return {
    route: settings.showRoute ? walk(head, ahead.length, (_, move) => ahead[move]) : [],
    cycle: settings.showCycle
      ? walk(head, cols * rows, ({ x, y }) => plan.cycle[y * cols + x])
      : [],
  };
}
