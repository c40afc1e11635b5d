import type { PlaceApple } from './apple.js';
import { directionAt, type Board } from './board.js';
import { createGame, step, type Edges, type Game } from './game.js';

/** All that is needed to play a game again. The game need not have ended. */
export interface Replay {
  readonly board: Board;
  /** `walls` by default. */
  readonly edges?: Edges;
  /** One of `L`, `U`, `R` and `D` for each move made. */
  readonly moves: string;
  /** Each apple's `[x, y]`, in order. */
  readonly apples: readonly (readonly [number, number])[];
}

/** A replay that can be entered at any move. */
export interface Timeline {
  readonly replay: Replay;
  /** The move on which each apple was eaten, counting from 1. */
  readonly meals: readonly number[];
  /** The game after some moves. A number past either end gives that end. */
  readonly at: (moves: number) => Game;
}

/** A replay that breaks the rules. `move` counts from 1, and is 0 for the opening position. */
export class BrokenReplay extends RangeError {
  readonly move: number;

  constructor(move: number, cause: unknown) {
    super(`the replay breaks the rules at move ${move}: ${(cause as Error).message}`, { cause });
    this.move = move;
  }
}

/** A seek plays at most this many moves, and one position in this many is held in memory. */
const CHECKPOINT_GAP = 256;

/** How to play a record of moves: its length, the opening, and the position after each. */
interface Moves<Position> {
  readonly length: number;
  readonly open: () => Position;
  readonly next: (position: Position) => Position;
  /** Sees each position after the opening, once and in order. */
  readonly visit: (position: Position) => void;
}

/** Plays every move, and gives a way to any position. An illegal move throws a `BrokenReplay`. */
export function playThrough<Position extends { readonly steps: number; readonly status: string }>({
  length,
  open,
  next,
  visit,
}: Moves<Position>): (moves: number) => Position {
  const checkpoints: Position[] = [];
  let latest: Position;
  let move = 0;
  try {
    latest = open();
    checkpoints.push(latest);
    while (++move <= length) {
      if (latest.status !== 'playing') throw new RangeError('the game has already ended');
      latest = next(latest);
      if (latest.steps !== move) throw new RangeError('the snake cannot move that way');
      visit(latest);
      if (move % CHECKPOINT_GAP === 0) checkpoints.push(latest);
    }
  } catch (error) {
    throw new BrokenReplay(move, error);
  }

  return (wanted) => {
    const target = Math.min(Math.max(Math.floor(wanted), 0), length);
    // Going on from the last answer makes playing forwards cost one step a move.
    if (latest.steps > target || latest.steps < target - CHECKPOINT_GAP) {
      latest = checkpoints[Math.floor(target / CHECKPOINT_GAP)] ?? latest;
    }
    while (latest.steps < target) latest = next(latest);
    return latest;
  };
}

/** Plays a replay through once. One that breaks the rules throws a `RangeError` naming the move. */
export function createTimeline(replay: Replay): Timeline {
  const { board, edges, moves, apples } = replay;
  const placeApple: PlaceApple = (_board, body) => {
    const cell = apples[body.length - 1];
    if (!cell) throw new RangeError(`apple ${body.length} is missing`);
    return { x: cell[0], y: cell[1] };
  };
  const meals: number[] = [];
  const at = playThrough<Game>({
    length: moves.length,
    open: () => createGame(board, placeApple, edges),
    next: (game) => step(game, directionAt(moves, game.steps), placeApple),
    visit({ colours, steps }) {
      if (colours.length > meals.length) meals.push(steps);
    },
  });
  return { replay, meals, at };
}
