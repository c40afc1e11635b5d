import { directionAt } from '../board.js';
import { playThrough } from '../replay.js';
import type { Round, Setup } from './round.js';
import { playMove, startRound } from './rules.js';
import { WAYS } from './ways.js';

/** All that is needed to play a game of any way again. The game need not have ended. */
export interface GameRecord {
  readonly setup: Setup;
  /** For each snake, one of `L`, `U`, `R` and `D` for each move made. */
  readonly moves: readonly [string, ...string[]];
}

/** A record that can be entered at any move. */
export interface Playback extends GameRecord {
  /** The moves on which an apple was eaten, counting from 1. */
  readonly meals: readonly number[];
  /** The game after some moves. A number past either end gives that end. */
  readonly at: (moves: number) => Round;
}

/** The position after a record's next move. */
function playRecorded(round: Round, moves: GameRecord['moves']): Round {
  return playMove(
    round,
    moves.map((letters) => directionAt(letters, round.steps)),
  );
}

const segmentsIn = ({ snakes }: Round): number =>
  snakes.reduce((sum, { body }) => sum + body.length, 0);

/** Plays a record through once. One that breaks the rules throws a `RangeError` naming the move. */
export function createPlayback({ setup, moves }: GameRecord): Playback {
  const opening = startRound(setup);
  const [{ length }] = moves;
  const { snakes } = WAYS[setup.way];
  if (moves.length !== snakes || moves.some((letters) => letters.length !== length)) {
    throw new RangeError(`moves must hold ${snakes} of the same length, one for each snake`);
  }
  const meals: number[] = [];
  let segments = segmentsIn(opening);
  const at = playThrough<Round>({
    length,
    open: () => opening,
    next: (round) => playRecorded(round, moves),
    visit(round) {
      if (segmentsIn(round) > segments) meals.push(round.steps);
      segments = segmentsIn(round);
    },
  });
  return { setup, moves, meals, at };
}
