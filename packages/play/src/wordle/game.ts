import {
  judgeGuess,
  lettersOf,
  ReplyStatus,
  type Dictionary,
  type GuessResult,
} from '@sprout-arcade/wordle-core';

/** Whether a game is over, and how. */
export type Status = 'playing' | 'won' | 'lost';

/** A letter of a guess, with what it showed. */
export interface Clue {
  readonly letter: string;
  readonly result: GuessResult;
}

/** One game, as a player sees it, and its answer. */
export interface Game {
  readonly answer: string;
  readonly status: Status;
  /** The guesses so far. */
  readonly rows: readonly (readonly Clue[])[];
  /** The letters typed towards the next guess. */
  readonly draft: readonly string[];
}

const STATUS_AFTER = new Map<ReplyStatus, Status>([
  [ReplyStatus.OK, 'playing'],
  [ReplyStatus.WON, 'won'],
  [ReplyStatus.LOST, 'lost'],
]);

/** A game with nothing guessed or typed. */
export function startGame(answer: string): Game {
  return { answer, status: 'playing', rows: [], draft: [] };
}

/** How many letters a guess needs. */
export function wordLength(game: Game): number {
  return lettersOf(game.answer).length;
}

/** The game after a guess, or null if the rules refuse it. */
export function playGuess(
  game: Game,
  guess: string,
  dictionary: Pick<Dictionary, 'isWordInDictionary'>,
): Game | null {
  if (game.status !== 'playing') return null;
  const { answer, rows } = game;
  const reply = judgeGuess(guess, { answer, guessCount: rows.length }, dictionary);
  const status = STATUS_AFTER.get(reply.replyStatus);
  if (!status) return null;
  const letters = lettersOf(guess);
  const row = reply.guessResults.map((result, place) => ({ letter: letters[place] ?? '', result }));
  return { answer, status, rows: [...rows, row], draft: [] };
}

/** The best that each guessed letter has shown, so that a key never drops to a worse state. */
export function bestResults(game: Game): ReadonlyMap<string, GuessResult> {
  const worstFirst = game.rows.flat().sort((a, b) => b.result - a.result);
  return new Map(worstFirst.map(({ letter, result }) => [letter, result]));
}
