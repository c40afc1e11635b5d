import type { Seed } from '@sprout-arcade/random';
import { STANDARD_BOARD, type Board } from './board.js';
import type { Ending } from './game.js';
import { startRecording } from './recording.js';
import type { Replay } from './replay.js';
import { viewOf, type Autopilot } from './view.js';

/** Which game to simulate. */
export interface SimulationOptions {
  readonly seed: Seed;
  /** 16×15 by default. */
  readonly board?: Board;
  /** Stops the game after this many moves. There is no limit by default. */
  readonly maxSteps?: number;
}

/** The record of a whole game. Its moves and apples are enough to play it again. */
export interface Simulation extends Pick<Replay, 'moves' | 'apples'> {
  readonly seed: Seed;
  readonly won: boolean;
  /**
   * `starved` means that one apple lay uneaten for ten moves for each cell of the board, and
   * `stopped` that `maxSteps` ran out.
   */
  readonly ending: Ending | 'starved' | 'stopped';
  readonly steps: number;
  readonly score: number;
}

/** One lap of the board reaches any apple, so an autopilot that needs this many is going nowhere. */
const LAPS_TO_STARVE = 10;

/** Lets an autopilot play one seeded game to its end. */
export function simulate(autopilot: Autopilot, options: SimulationOptions): Simulation {
  const { seed, board = STANDARD_BOARD, maxSteps = Infinity } = options;
  const movesToStarve = LAPS_TO_STARVE * board.cols * board.rows;
  const { game: current, move, replay } = startRecording(board, seed);

  let game = current();
  let ending: Simulation['ending'] | undefined;
  while (!ending) {
    if (game.status !== 'playing') ending = game.status;
    else if ((game.apple?.lifeTime ?? 0) >= movesToStarve) ending = 'starved';
    else if (game.steps >= maxSteps) ending = 'stopped';
    else game = move(autopilot(viewOf(game)));
  }

  const { steps, scoreboard } = game;
  const { moves, apples } = replay();
  return { seed, won: ending === 'won', ending, steps, score: scoreboard.score, moves, apples };
}
