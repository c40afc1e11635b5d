import { GuessResult, lettersOf, scoreGuess, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { RULES, type Kind } from './mode.js';

/** Whether a game is over, and how. Only a game on a server can expire. */
export type Status = 'playing' | 'won' | 'lost' | 'expired';

/** What each result is called in message keys and styles. */
export const RESULT_NAMES = {
  [GuessResult.CORRECT]: 'correct',
  [GuessResult.PRESENT]: 'present',
  [GuessResult.ABSENT]: 'absent',
} as const;

/** A letter of a guess, with what it showed. */
export interface Clue {
  readonly letter: string;
  readonly result: GuessResult;
}

/** What a server has said of a game whose word it keeps. */
export interface Hosted {
  readonly userId: number;
  /** Every letter in the teacher's lists. */
  readonly letters: readonly string[];
  /** One row for each of the game's guesses. */
  readonly results: readonly (readonly GuessResult[])[];
  /** Guesses that the server counted, but whose replies never arrived. */
  readonly unanswered: number;
  readonly expired: boolean;
}

/** One game, as it is stored. Clues and status are worked out from it, so they cannot disagree. */
export interface Game {
  /** The same in every tab that plays this game, so that its result counts once. */
  readonly id: string;
  readonly kind: Kind;
  /** A daily game's day, and whether it is being played too late to count for the streak. */
  readonly daily?: { readonly day: number; readonly late: boolean };
  readonly hosted?: Hosted;
  readonly length: number;
  /** One a board. An evasive game has any word that fits so far; a hosted one none until its end. */
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** The letters typed towards the next guess. */
  readonly draft: readonly string[];
  /** Whether every guess was made in hard mode. */
  readonly hard: boolean;
  /** Set once the coach has given anything away. */
  readonly hinted?: boolean;
}

/** The guesses as one hidden word scored them, up to the one that found it. */
export interface Board {
  readonly rows: readonly (readonly Clue[])[];
  readonly solved: boolean;
}

/** A game with nothing guessed or typed. */
export function startGame(id: string, kind: Kind, answers: readonly string[]): Game {
  const { length } = lettersOf(answers[0] ?? '');
  return { id, kind, length, answers, guesses: [], draft: [], hard: false };
}

/** The game with one more guess. */
export function withGuess(game: Game, guess: string): Game {
  return { ...game, guesses: [...game.guesses, guess], draft: [] };
}

/** Every guess, with what it showed on one board. */
export function historyOf({ guesses, answers, hosted }: Game, board = 0): ScoredGuess[] {
  return guesses.map((guess, row) => ({
    guess,
    results: hosted?.results[row] ?? scoreGuess(guess, answers[board] ?? ''),
  }));
}

/** A game's boards. */
export function boardsOf(game: Game): Board[] {
  return Array.from({ length: RULES[game.kind].boards }, (_, board) => {
    const rows = historyOf(game, board).map(({ guess, results }) => {
      const letters = lettersOf(guess);
      return results.map((result, place) => ({ letter: letters[place] ?? '', result }));
    });
    const found = rows.findIndex((row) => row.every((clue) => clue.result === GuessResult.CORRECT));
    return found < 0 ? { rows, solved: false } : { rows: rows.slice(0, found + 1), solved: true };
  });
}

/** How many guesses have been spent. */
export function guessesSpent({ guesses, hosted }: Game): number {
  return guesses.length + (hosted?.unanswered ?? 0);
}

/** Whether a game is over, and how. */
export function statusOf(game: Game): Status {
  if (boardsOf(game).every(({ solved }) => solved)) return 'won';
  if (guessesSpent(game) >= RULES[game.kind].limit) return 'lost';
  return game.hosted?.expired ? 'expired' : 'playing';
}

/** Whether anything has been typed. */
export function isBegun({ guesses, draft }: Game): boolean {
  return guesses.length + draft.length > 0;
}

/** Whether there is a game that has been begun and not finished. */
export function isUnderWay(game: Game | null): boolean {
  return game !== null && isBegun(game) && statusOf(game) === 'playing';
}

/** The best that a letter has shown on a board, so that a key never drops to a worse state. */
export function bestResult({ rows }: Board, letter: string): GuessResult | undefined {
  const clues = rows.flat().filter((clue) => clue.letter === letter);
  return clues.sort((a, b) => a.result - b.result)[0]?.result;
}
