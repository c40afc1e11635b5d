import {
  startRecording,
  viewOf,
  type Board,
  type Direction,
  type Game,
  type Point,
  type Simulation,
  type View,
} from '@sprout-arcade/snake-core';
import type { Dialogue } from '../program/dialogue.js';
import { ProgramFault, quote } from '../program/fault.js';

/** A game by a program that speaks the bot protocol. */
export interface BotGame extends Omit<Simulation, 'ending'> {
  readonly ending: Simulation['ending'] | ProgramFault['ending'] | 'bad-move';
  /** What went wrong with the program, if the rules did not end the game. It follows its name. */
  readonly fault?: ProgramFault | Error;
  /** The game when it ended. */
  readonly last: Game;
}

/** The letter of each direction, by its number. */
const MOVES = ['L', 'U', 'R', 'D'];

/** As in `simulate`: one lap of the board reaches any apple. */
const LAPS_TO_STARVE = 10;

/** A body as the protocols give it: its length, and then each cell. */
export function bodyFields(body: readonly Point[]): string {
  let text = String(body.length);
  for (const { x, y } of body) text += ` ${x} ${y}`;
  return text;
}

/** The line that asks a bot for its move. */
function viewLine({ apple, direction, body }: View): string {
  return `${apple.x} ${apple.y} ${apple.lifeTime} ${direction} ${bodyFields(body)}`;
}

/** Referees one seeded game, with the apples that `simulate` gives. The caller ends the dialogue. */
export async function playBotGame(bot: Dialogue, board: Board, seed: number): Promise<BotGame> {
  const { game: current, move, replay } = startRecording(board, seed);
  const movesToStarve = LAPS_TO_STARVE * board.cols * board.rows;

  function ended(ending: BotGame['ending'], fault?: Error): BotGame {
    const last = current();
    const { moves, apples } = replay();
    const [won, steps, score] = [ending === 'won', last.steps, last.scoreboard.score];
    return { seed, won, ending, steps, score, moves, apples, fault, last };
  }

  bot.tell(`${board.cols} ${board.rows}`);
  for (let game = current(); ;) {
    if (game.status !== 'playing') return ended(game.status);
    if ((game.apple?.lifeTime ?? 0) >= movesToStarve) return ended('starved');
    try {
      const reply = await bot.ask(viewLine(viewOf(game)));
      const direction = MOVES.indexOf(reply.toUpperCase());
      if (direction < 0)
        return ended('bad-move', new Error(`replied ${quote(reply)}, not L, U, R or D`));
      game = move(direction as Direction);
    } catch (error) {
      if (error instanceof ProgramFault) return ended(error.ending, error);
      throw error;
    }
  }
}
