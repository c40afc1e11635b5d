import { GuessResult, lettersOf, type ScoredGuess } from '@sprout-arcade/wordle-core';

/** A letter to try, and how many of the remaining words have it: at `place`, if there is one. */
export interface UsefulLetter {
  readonly letter: string;
  readonly place?: number;
  readonly count: number;
}

/**
 * The untried letter that comes nearest to halving the words. If they hold no untried letter, it
 * is a tried one in a place that is still open.
 */
export function findUsefulLetter(
  remaining: readonly string[],
  history: readonly ScoredGuess[],
): UsefulLetter | undefined {
  const words = remaining.map(lettersOf);
  const tried = new Set(history.flatMap(({ guess }) => lettersOf(guess)));
  const isOpen = (place: number): boolean =>
    history.every(({ results }) => results[place] !== GuessResult.CORRECT);

  const untried = [...new Set(words.flat())]
    .filter((letter) => !tried.has(letter))
    .map((letter) => ({ letter, count: words.filter((word) => word.includes(letter)).length }));
  const placed = (words[0] ?? [])
    .map((letter, place) => ({
      letter,
      place,
      count: words.filter((word) => word[place] === letter).length,
    }))
    .filter(({ place }) => isOpen(place));

  const offHalf = ({ count }: UsefulLetter): number => Math.abs(2 * count - words.length);
  return (untried.length > 0 ? untried : placed).sort((a, b) => offHalf(a) - offHalf(b))[0];
}
