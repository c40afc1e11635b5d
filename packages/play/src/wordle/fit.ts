import { GuessResult, scoreGuess, type ScoredGuess } from '@sprout-arcade/wordle-core';

/** Whether a guess was the word. */
export function isWin({ results }: ScoredGuess): boolean {
  return results.every((result) => result === GuessResult.CORRECT);
}

/** The words that would have given every one of these clues. */
export function wordsThatFit(words: readonly string[], history: readonly ScoredGuess[]): string[] {
  return words.filter((word) =>
    history.every(({ guess, results }) => scoreGuess(guess, word).join() === results.join()),
  );
}
