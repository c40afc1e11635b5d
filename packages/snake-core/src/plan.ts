import { isSameCell, neighbour, type Direction, type Point } from './board.js';
import type { Autopilot, View } from './view.js';

/** How an autopilot means to get the apple, as plain data. */
export interface Plan {
  /** Every move from here to the apple. The last one eats it. */
  readonly route: readonly Direction[];
  /**
   * The closed route through every cell that keeps the snake safe once it has eaten: for each cell
   * in reading order, the way out of it.
   */
  readonly cycle: readonly Direction[];
}

/** Plans one game. It is called once for each apple, and each route must be followed to its end. */
export type Navigator = (view: View) => Plan;

/** Gives out a navigator's routes one move at a time. */
export function followPlans(navigator: Navigator): Autopilot {
  let route: Direction[] = [];
  let expected: Point | undefined;
  return (view) => {
    const [head] = view.body;
    if (route.length === 0 || !expected || !isSameCell(head, expected)) {
      route = navigator(view).route.toReversed();
    }
    const direction = route.pop() ?? view.direction;
    expected = neighbour(head, direction);
    return direction;
  };
}
