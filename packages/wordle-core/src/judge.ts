import type { Dictionary } from './dictionary.js';
import { isWin } from './history.js';
import { scoreGuess, type GuessResult } from './score.js';
import { lettersOf } from './word.js';

/** How many guesses a player has. */
export const GUESS_LIMIT = 6;

/** What became of a guess. */
export const ReplyStatus = { OK: 0, WORD_NOT_FOUND: 1, INVALID_USER: 2, WON: 3, LOST: 4 } as const;

/** One of the values of `ReplyStatus`. */
export type ReplyStatus = (typeof ReplyStatus)[keyof typeof ReplyStatus];

/** All that a player may know after a guess. */
export interface GuessReply {
  readonly replyStatus: ReplyStatus;
  /** One result a letter, or none if the guess was refused. */
  readonly guessResults: GuessResult[];
  /** The hidden word. Only a reply of LOST has it. */
  readonly answer?: string;
}

/** A game that is not over. */
export interface OpenGame {
  readonly answer: string;
  /** How many guesses have been spent. */
  readonly guessCount: number;
}

/**
 * The rules of one turn: whether a guess is allowed, what it shows, and whether it ends the game.
 * The answer itself is always allowed, so a game can be won even after the lists have changed.
 */
export function judgeGuess(
  guess: string,
  { answer, guessCount }: OpenGame,
  dictionary: Pick<Dictionary, 'isWordInDictionary'>,
): GuessReply {
  const refusal = { replyStatus: ReplyStatus.WORD_NOT_FOUND, guessResults: [] };
  if (lettersOf(guess).length !== lettersOf(answer).length) return refusal;

  const guessResults = scoreGuess(guess, answer);
  if (isWin({ guess, results: guessResults }))
    return { replyStatus: ReplyStatus.WON, guessResults };
  if (!dictionary.isWordInDictionary(guess)) return refusal;
  return guessCount + 1 < GUESS_LIMIT
    ? { replyStatus: ReplyStatus.OK, guessResults }
    : { replyStatus: ReplyStatus.LOST, guessResults, answer };
}
