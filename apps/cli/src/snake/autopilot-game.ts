import {
  createAutopilot,
  simulate,
  type AutopilotName,
  type Board,
  type Simulation,
} from '@sprout-arcade/snake-core';

/** One game by a built-in autopilot. */
export interface AutopilotGame {
  readonly name: AutopilotName;
  readonly board: Board;
  readonly seed: number;
}

/** Plays it, on whichever thread calls. */
export function playAutopilot({ name, board, seed }: AutopilotGame): Simulation {
  return simulate(createAutopilot(name, board), { seed, board });
}
