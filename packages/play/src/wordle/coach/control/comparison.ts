import { foldLetters, foldWord, GUESS_LIMIT, type LetterRules } from '@sprout-arcade/wordle-core';
import { isRisky, type Evaluation } from './ratings.js';
import { splitWords } from './split-words.js';

/** Why one guess is better than another. `best` and `yours` count groups, or the words in one. */
type Reason =
  | { readonly code: 'only' | 'safer' | 'possible' | 'likelier' | 'later' }
  | {
      readonly code: 'letters' | 'groups' | 'worst';
      readonly best: number;
      readonly yours: number;
      /** What only the better guess tests, of the letters that some of the words have. */
      readonly letters: readonly string[];
    };

/** The player's word beside the best. Invariant: `best` is never the worse of the two. */
export interface Comparison {
  readonly yours: Evaluation;
  readonly best: Evaluation;
  /** Why `best` is better. It is absent if they are the same word. */
  readonly reason?: Reason;
}

/** The game before a guess. */
interface Situation {
  /** The words that were likely. */
  readonly words: readonly string[];
  /** How many less likely words fitted too. */
  readonly others?: number;
  /** How many guesses had been made. */
  readonly spent: number;
  readonly rules?: LetterRules;
}

function findReason(comparison: Comparison, situation: Situation): Reason {
  const { words, others = 0, spent, rules } = situation;
  if (words.length + others === 1) return { code: 'only' };
  const [yours, best] = [comparison.yours.guess, comparison.best.guess];
  const sizesOf = (guess: string): number[] =>
    Array.from(splitWords(guess, words, rules).values(), ({ length }) => length);
  const [yourSizes, bestSizes] = [sizesOf(yours), sizesOf(best)];
  const spelt = words.map((word) => foldLetters(word, rules));
  const tried = foldLetters(yours, rules);
  const letters = [...new Set(foldLetters(best, rules))].filter((letter) => {
    const holders = spelt.filter((word) => word.includes(letter)).length;
    return !tried.includes(letter) && holders > 0 && holders < words.length;
  });
  const isLikely = (guess: string): boolean =>
    spelt.some((word) => word.join('') === foldWord(guess, rules));

  // A last guess has nothing left to tell apart, and two words are told apart by guessing either.
  const isForWinning = words.length <= 2 || spent === GUESS_LIMIT - 1;
  if (!isForWinning && bestSizes.length > yourSizes.length) {
    const code = letters.length > 0 ? 'letters' : 'groups';
    return { code, letters, best: bestSizes.length, yours: yourSizes.length };
  }
  if (isLikely(best) && !isLikely(yours)) return { code: 'possible' };
  if (isForWinning && isLikely(best)) return { code: 'likelier' };
  const worst = { best: Math.max(...bestSizes), yours: Math.max(...yourSizes) };
  if (worst.best < worst.yours) return { code: 'worst', letters, ...worst };
  if (isRisky(comparison.yours, comparison.best)) return { code: 'safer' };
  return { code: 'later' };
}

/** A comparison with its reason. */
export function withReason({ yours, best }: Comparison, situation: Situation): Comparison {
  if (yours.guess === best.guess) return { yours, best };
  return { yours, best, reason: findReason({ yours, best }, situation) };
}
