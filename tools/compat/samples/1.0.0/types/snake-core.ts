import type { Seed } from '@sprout-arcade/random';
import type {
  APPLE_COLOURS,
  APPLE_POINTS,
  AUTOPILOT_NAMES,
  Apple,
  AppleColour,
  Autopilot,
  Board,
  Body,
  Direction,
  EDGES,
  Edges,
  Ending,
  Game,
  MOVES_PER_COLOUR,
  Navigator,
  PlaceApple,
  Plan,
  Point,
  REPLAY_LIMITS,
  Recording,
  Replay,
  ReplayProblem,
  ReplayReading,
  STANDARD_BOARD,
  Scoreboard,
  Simulation,
  SimulationOptions,
  Timeline,
  View,
  appleColour,
  createAutopilot,
  createGame,
  createNavigator,
  createTimeline,
  neighbour,
  parseReplay,
  seededApples,
  simulate,
  startRecording,
  steer,
  step,
  stringifyReplay,
  viewOf,
} from '@sprout-arcade/snake-core';
import type { Builds, Reads } from '../support/shapes.js';

export type Types = [
  Builds<Apple, Point & { lifeTime: number }>,
  Builds<Autopilot, (view: View) => Direction>,
  Builds<Board, { cols: number; rows: number }>,
  Builds<Body, readonly [Point, ...Point[]]>,
  Builds<
    Game,
    {
      board: Board;
      edges: Edges;
      status: 'playing' | Ending;
      body: Body;
      colours: readonly AppleColour[];
      direction: Direction;
      apple: Apple | null;
      scoreboard: Scoreboard;
      steps: number;
    }
  >,
  Builds<Navigator, (view: View) => Plan>,
  Builds<PlaceApple, (board: Board, body: readonly Point[]) => Point>,
  Builds<Plan, { route: readonly Direction[]; cycle: readonly Direction[] }>,
  Builds<Point, { x: number; y: number }>,
  Reads<
    Recording,
    {
      game: () => Game;
      move: (direction: Direction) => Game;
      meals: () => readonly number[];
      replay: () => Replay;
    }
  >,
  Builds<
    Replay,
    { board: Board; edges?: Edges; moves: string; apples: readonly (readonly [number, number])[] }
  >,
  Reads<
    ReplayProblem,
    | { code: 'not-a-replay' | 'newer' }
    | { code: 'too-large' | 'too-wide' | 'too-long'; limit: number }
    | { code: 'bad-field'; field: string }
    | { code: 'broken'; move: number }
  >,
  Reads<ReplayReading, { ok: true; timeline: Timeline } | { ok: false; problem: ReplayProblem }>,
  Builds<Scoreboard, Readonly<Record<'score' | AppleColour, number>>>,
  Reads<
    Simulation,
    Pick<Replay, 'moves' | 'apples'> & {
      seed: Seed;
      won: boolean;
      ending: Ending | 'starved' | 'stopped';
      steps: number;
      score: number;
    }
  >,
  Builds<SimulationOptions, { seed: Seed; board?: Board; maxSteps?: number }>,
  Reads<Timeline, { replay: Replay; meals: readonly number[]; at: (moves: number) => Game }>,
  Builds<View, { body: Body; direction: Direction; apple: Apple }>,
];

export type Values = [
  Reads<typeof APPLE_COLOURS, readonly ['red', 'orange', 'yellow']>,
  Reads<typeof APPLE_POINTS, Readonly<{ red: 3; orange: 2; yellow: 1 }>>,
  Reads<typeof AUTOPILOT_NAMES, readonly ['cycle', 'shortcut', 'planner']>,
  Reads<typeof Direction, { LEFT: 0; UP: 1; RIGHT: 2; DOWN: 3 }>,
  Reads<typeof EDGES, readonly ['walls', 'wrap']>,
  Reads<typeof MOVES_PER_COLOUR, 15>,
  Reads<typeof REPLAY_LIMITS, Readonly<{ characters: number; side: number; moves: number }>>,
  Reads<typeof STANDARD_BOARD, Board>,
  Reads<typeof appleColour, (parts: Pick<Apple, 'lifeTime'>) => 'orange' | 'red' | 'yellow'>,
  Reads<
    typeof createAutopilot,
    (name: 'cycle' | 'planner' | 'shortcut', board: Board) => Autopilot
  >,
  Reads<
    typeof createGame,
    (board: Board, placeApple: PlaceApple, edges?: 'walls' | 'wrap') => Game
  >,
  Reads<
    typeof createNavigator,
    (name: 'cycle' | 'planner' | 'shortcut', board: Board) => Navigator
  >,
  Reads<typeof createTimeline, (replay: Replay) => Timeline>,
  Reads<typeof neighbour, (point: Point, direction: Direction) => Point>,
  Reads<typeof parseReplay, (text: string) => ReplayReading>,
  Reads<typeof seededApples, (seed: Seed) => PlaceApple>,
  Reads<typeof simulate, (autopilot: Autopilot, options: SimulationOptions) => Simulation>,
  Reads<typeof startRecording, (board: Board, seed: Seed, edges?: 'walls' | 'wrap') => Recording>,
  Reads<typeof steer, (snake: Pick<Game, 'body' | 'direction'>, wanted: Direction) => Direction>,
  Reads<typeof step, (game: Game, wanted: Direction, placeApple: PlaceApple) => Game>,
  Reads<typeof stringifyReplay, (replay: Replay) => string>,
  Reads<typeof viewOf, (game: Game) => View>,
];
