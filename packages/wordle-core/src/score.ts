import type { LetterRules } from './letter-rules.js';
import { foldLetters, lettersOf } from './word.js';

/** What one letter of a guess shows. A lower number tells the player more. */
export const GuessResult = { CORRECT: 0, PRESENT: 1, ABSENT: 2 } as const;

/** One of the values of `GuessResult`. */
export type GuessResult = (typeof GuessResult)[keyof typeof GuessResult];

/** Removes one copy of a letter from a list, and says whether there was one. */
function take(letters: string[], letter: string): boolean {
  const index = letters.indexOf(letter);
  if (index >= 0) letters.splice(index, 1);
  return index >= 0;
}

/**
 * Scores each letter of a guess, in either case. Each letter of the answer is claimed once: by a
 * letter in the same place if there is one, and otherwise by the leftmost that is not yet scored.
 */
export function scoreGuess(guess: string, answer: string, rules?: LetterRules): GuessResult[] {
  return scoreLetters(foldLetters(guess, rules), foldLetters(answer, rules));
}

/** `scoreGuess`, for words that are already folded into letters. */
export function scoreLetters(guessed: readonly string[], hidden: readonly string[]): GuessResult[] {
  if (guessed.length !== hidden.length) {
    throw new RangeError(
      `guess must have ${hidden.length} letters, as the answer does, not ${guessed.length}`,
    );
  }
  const unclaimed = hidden.filter((letter, place) => letter !== guessed[place]);
  return guessed.map((letter, place) => {
    if (letter === hidden[place]) return GuessResult.CORRECT;
    return take(unclaimed, letter) ? GuessResult.PRESENT : GuessResult.ABSENT;
  });
}

/** Results as text, such as `BYBBG`: G is correct, Y present and B absent. */
export function writeFeedback(results: readonly GuessResult[]): string {
  return results.map((result) => 'GYB'.charAt(result)).join('');
}

/** How many letters two words share, wherever they stand. A letter twice in both counts twice. */
export function getCommonCharacterCount(a: string, b: string): number {
  const unclaimed = lettersOf(b);
  return lettersOf(a).filter((letter) => take(unclaimed, letter)).length;
}
