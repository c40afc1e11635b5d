export {
  APPLE_COLOURS,
  appleColour,
  MOVES_PER_COLOUR,
  nthFreeCell,
  seededApples,
  type Apple,
  type AppleColour,
  type PlaceApple,
} from './apple.js';
export {
  AUTOPILOT_NAMES,
  createAutopilot,
  createNavigator,
  type AutopilotName,
} from './autopilot.js';
export { Direction, neighbour, opposite, STANDARD_BOARD, type Board, type Point } from './board.js';
export { createGame, steer, step, type Body, type Ending, type Game } from './game.js';
export type { Navigator, Plan } from './plan.js';
export { APPLE_POINTS, type Scoreboard } from './scoreboard.js';
export { simulate, type Simulation, type SimulationOptions } from './simulate.js';
export { viewOf, type Autopilot, type View } from './view.js';
