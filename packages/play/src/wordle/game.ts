import {
  isWin,
  lettersOf,
  scoreGuess,
  type GuessResult,
  type ScoredGuess,
} from '@sprout-arcade/wordle-core';
import { RULES, type Kind } from './mode.js';

/** Whether a game is over, and how. Only a game on a server can expire. */
type Status = 'playing' | 'won' | 'lost' | 'expired';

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

/** A game with nothing guessed or typed. */
export function startGame(id: string, kind: Kind, answers: readonly string[]): Game {
  const { length } = lettersOf(answers[0] ?? '');
  return { id, kind, length, answers, guesses: [], draft: [], hard: false };
}

/** The game with one more guess. */
export function withGuess(game: Game, guess: string): Game {
  return { ...game, guesses: [...game.guesses, guess], draft: [] };
}

/** The guesses as one board's word scored them, up to the one that found it. */
export function historyOf({ guesses, answers, hosted }: Game, board = 0): ScoredGuess[] {
  const history = guesses.map((guess, row) => ({
    guess,
    results: hosted?.results[row] ?? scoreGuess(guess, answers[board] ?? ''),
  }));
  const found = history.findIndex(isWin);
  return found < 0 ? history : history.slice(0, found + 1);
}

/** The history of each of a game's boards. */
export function historiesOf(game: Game): ScoredGuess[][] {
  return Array.from({ length: RULES[game.kind].boards }, (_, board) => historyOf(game, board));
}

/** How many guesses have been spent. */
export function guessesSpent({ guesses, hosted }: Game): number {
  return guesses.length + (hosted?.unanswered ?? 0);
}

/** Whether a game is over, and how. */
export function statusOf(game: Game): Status {
  if (historiesOf(game).every((history) => history.some(isWin))) return 'won';
  if (guessesSpent(game) >= RULES[game.kind].limit) return 'lost';
  return game.hosted?.expired ? 'expired' : 'playing';
}

/** Whether there is a game, and it is not over. */
export function isPlaying(game: Game | null): boolean {
  return game !== null && statusOf(game) === 'playing';
}

/** Whether a game was won or lost, and so has a result to count and to share. */
export function hasResult(game: Game): boolean {
  return ['won', 'lost'].includes(statusOf(game));
}

/** What the coach can do for a game. It has no part in a class's, whose lists only the server has. */
export function coachTask(game: Game | null): 'hint' | 'review' | null {
  if (!game || game.hosted) return null;
  return isPlaying(game) ? 'hint' : 'review';
}

/** Whether anything has been typed. */
export function isBegun({ guesses, draft }: Game): boolean {
  return guesses.length + draft.length > 0;
}

/** Whether there is a game that has been begun and not finished. */
export function isUnderWay(game: Game | null): boolean {
  return game !== null && isBegun(game) && isPlaying(game);
}
