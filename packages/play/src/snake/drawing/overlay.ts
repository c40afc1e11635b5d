import { neighbour, type Direction, type Point } from '@sprout-arcade/snake-core';
import type { SnakeState } from '../control/state.js';

/** The autopilot's plan, as chains of cells. Each is empty while it is hidden. */
export interface Overlay {
  /** From the head to the apple, or to safety. It runs off the board where it wraps round. */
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

/** The parts of the autopilot's plan that the player has asked to see, or the way out of a lost game. */
export function overlayOf({ plan, escape, round, settings }: SnakeState): Overlay {
  const [head] = round.snakes[0].body;
  const follow = (moves: readonly Direction[]): Point[] =>
    walk(head, moves.length, (_, move) => moves[move]);
  if (escape && round.steps >= escape.after) {
    return { route: follow(escape.route.slice(round.steps - escape.after)), cycle: [] };
  }
  const [apple] = round.apples;
  if (!plan || !apple) return NO_OVERLAY;
  const { cols, rows } = round.board;
  return {
    route: settings.showRoute ? follow(plan.route.slice(apple.lifeTime)) : [],
    cycle: settings.showCycle
      ? walk(head, cols * rows, ({ x, y }) => plan.cycle[y * cols + x])
      : [],
  };
}
