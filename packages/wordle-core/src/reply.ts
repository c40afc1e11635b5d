import { lowerCase } from './fold.js';
import type { LetterRules } from './letter-rules.js';
import { MODES } from './modes.js';
import { outcomeOf, playGuess, scoreBoards, type GuessSource } from './referee.js';
import type { GuessResult } from './score.js';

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
  /** The guess as it is listed, where more than its case differs from what was typed. */
  readonly spelling?: string;
}

/** A game that is not over. */
export interface OpenGame {
  readonly answer: string;
  /** How many guesses have been spent. */
  readonly guessCount: number;
  /** The rules that it began under. The dictionary's by default. */
  readonly rules?: LetterRules;
}

/** The referee's verdict on one turn of a server's game, as the reply that the player is sent. */
export function replyTo(
  guess: string,
  { answer, guessCount, rules }: OpenGame,
  dictionary: GuessSource,
): GuessReply {
  // A server keeps only the number of earlier guesses. None of them won, or the game would be gone.
  const mode = MODES.class;
  const game = playGuess({ mode, answers: [answer], guesses: [], rules }, guess, { dictionary });
  if (!game) return { replyStatus: ReplyStatus.WORD_NOT_FOUND, guessResults: [] };

  const histories = scoreBoards(game);
  const guessResults = histories.flat().flatMap(({ results }) => results);
  const outcome = outcomeOf(mode, histories, guessCount + 1);
  const [spelling = guess] = game.guesses;
  const scored = { guessResults, ...(lowerCase(spelling) !== lowerCase(guess) && { spelling }) };
  if (outcome === 'lost') return { replyStatus: ReplyStatus.LOST, ...scored, answer };
  return { replyStatus: outcome === 'won' ? ReplyStatus.WON : ReplyStatus.OK, ...scored };
}
