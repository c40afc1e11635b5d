import type { ScoredGuess } from './history.js';
import type { LetterRules } from './letter-rules.js';
import { GuessResult } from './score.js';
import { foldLetters } from './word.js';

/** A letter that must stand in a place, counted from 0, or must be used at least `count` times. */
export type IgnoredClue =
  | { readonly code: 'place'; readonly letter: string; readonly place: number }
  | { readonly code: 'count'; readonly letter: string; readonly count: number };

const countOf = (letter: string, letters: readonly string[]): number =>
  letters.filter((other) => other === letter).length;

/**
 * The clue for which hard mode refuses a guess, or null. A guess keeps every correct letter in its
 * place, and holds each letter as often as any one earlier guess showed it correct or present.
 */
export function findIgnoredClue(
  guess: string,
  history: readonly ScoredGuess[],
  rules?: LetterRules,
): IgnoredClue | null {
  const letters = foldLetters(guess, rules);
  const needed = new Map<string, number>();
  for (const { guess: earlier, results } of history) {
    const tried = foldLetters(earlier, rules);
    const found = tried.filter((_, place) => results[place] !== GuessResult.ABSENT);
    for (const [place, letter] of tried.entries()) {
      if (results[place] === GuessResult.CORRECT && letters[place] !== letter) {
        return { code: 'place', letter, place };
      }
      needed.set(letter, Math.max(needed.get(letter) ?? 0, countOf(letter, found)));
    }
  }
  for (const [letter, count] of needed) {
    if (countOf(letter, letters) < count) return { code: 'count', letter, count };
  }
  return null;
}
