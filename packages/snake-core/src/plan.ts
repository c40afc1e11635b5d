import type { Direction } from './board.js';
import type { View } from './view.js';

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
