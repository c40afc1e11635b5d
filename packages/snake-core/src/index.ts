export {
  APPLE_COLOURS,
  appleColour,
  MOVES_PER_COLOUR,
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
export { Direction, neighbour, STANDARD_BOARD, type Board, type Point } from './board.js';
export {
  createGame,
  EDGES,
  steer,
  step,
  type Body,
  type Edges,
  type Ending,
  type Game,
} from './game.js';
export type { Navigator, Plan } from './plan.js';
export { startRecording, type Recording } from './recording.js';
export {
  parseReplay,
  REPLAY_LIMITS,
  stringifyReplay,
  type ReplayProblem,
  type ReplayReading,
} from './replay-file.js';
export { createTimeline, type Replay, type Timeline } from './replay.js';
export { APPLE_POINTS, type Scoreboard } from './scoreboard.js';
export { simulate, type Simulation, type SimulationOptions } from './simulate.js';
export { viewOf, type Autopilot, type View } from './view.js';
