import type { LetterRules } from './letter-rules.js';
import { GuessResult, scoreGuess } from './score.js';

/** An earlier guess, with what each letter showed. */
export interface ScoredGuess {
  readonly guess: string;
  readonly results: readonly GuessResult[];
}

/** Whether a guess was the word. */
export function isWin({ results }: ScoredGuess): boolean {
  return results.every((result) => result === GuessResult.CORRECT);
}

/** Whether this answer would have given every clue. */
export function fitsClues(
  answer: string,
  history: readonly ScoredGuess[],
  rules?: LetterRules,
): boolean {
  return history.every(({ guess, results }) =>
    scoreGuess(guess, answer, rules).every((result, place) => result === results[place]),
  );
}
