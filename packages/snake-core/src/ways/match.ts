import { MOVE_LETTERS, type Direction } from '../board.js';
import { createPlayback, type GameRecord } from './playback.js';
import { rivalMove } from './rival/rival.js';
import type { Round, Setup } from './round.js';
import { playMove, startRound } from './rules.js';
import { WAYS } from './ways.js';

/** A game of any way that is written down as it is played. */
export interface Match {
  readonly round: () => Round;
  /**
   * Makes a move, given each person's direction, and gives the game after it. A snake with no
   * direction goes straight on, and a rival steers itself. A move after the end is ignored.
   */
  readonly move: (first?: Direction, second?: Direction) => Round;
  /** Takes back a move, even a fatal one, where the way allows that and there is one. */
  readonly undo: () => Round;
  /** The moves on which an apple was eaten. It is the same array until they change. */
  readonly meals: () => readonly number[];
  readonly record: () => GameRecord;
}

function cut({ setup, moves }: GameRecord, length: number): GameRecord {
  const [first, ...others] = moves;
  return { setup, moves: [first.slice(0, length), ...others.map((each) => each.slice(0, length))] };
}

/** Goes on with a recorded game from its last move. */
export function resumeMatch(record: GameRecord): Match {
  const { setup } = record;
  let round: Round;
  let moves: [string, ...string[]];
  let meals: readonly number[];

  function load(from: GameRecord): void {
    const playback = createPlayback(from);
    round = playback.at(Infinity);
    moves = [...from.moves];
    ({ meals } = playback);
  }

  function move(first?: Direction, second?: Direction): Round {
    const before = round;
    if (before.status !== 'playing') return before;
    const hasRival = setup.rival !== undefined && before.snakes.length > 1;
    round = playMove(before, [first, hasRival ? rivalMove(setup.rival, before, 1) : second]);
    if (round.steps === before.steps) return round;
    round.snakes.forEach(({ direction }, index) => {
      moves[index] = `${moves[index] ?? ''}${MOVE_LETTERS.charAt(direction)}`;
    });
    if (round.snakes.some(({ colours }, index) => colours !== before.snakes[index]?.colours)) {
      meals = [...meals, round.steps];
    }
    return round;
  }

  function undo(): Round {
    if (WAYS[setup.way].allowsUndo && round.steps > 0) load(cut({ setup, moves }, round.steps - 1));
    return round;
  }

  load(record);
  return {
    move,
    undo,
    round: () => round,
    meals: () => meals,
    record: () => ({ setup, moves: [...moves] }),
  };
}

/** A new game, and an empty record of it. */
export function startMatch(setup: Setup): Match {
  const [, ...others] = startRound(setup).snakes;
  return resumeMatch({ setup, moves: ['', ...others.map(() => '')] });
}

/** Goes on with a recorded game after some of its moves, as practice that is not scored. */
export function takeOver({ setup, moves }: GameRecord, after: number): Match {
  return resumeMatch(cut({ setup: { ...setup, practice: true }, moves }, Math.max(after, 0)));
}
