import type { WordLists } from '../dictionary.js';
import { answers, guesses } from './five-letters.generated.js';

/** English words of five letters, sorted and in lower case. No word is in both lists. */
export const fiveLetterWords: WordLists = { answers, guesses };

/** The lengths that have lists. */
export const WORD_LENGTHS: readonly number[] = [4, 5, 6, 7, 8];

const LOADERS = new Map<number, () => Promise<WordLists>>([
  [4, () => import('./four-letters.generated.js')],
  [5, () => Promise.resolve(fiveLetterWords)],
  [6, () => import('./six-letters.generated.js')],
  [7, () => import('./seven-letters.generated.js')],
  [8, () => import('./eight-letters.generated.js')],
]);

/** English words of one length, like `fiveLetterWords`. A bundler makes each length a chunk. */
export async function loadWords(length: number): Promise<WordLists> {
  const load = LOADERS.get(length);
  if (!load) {
    throw new RangeError(`length must be one of ${WORD_LENGTHS.join(', ')}, not ${length}`);
  }
  const lists = await load();
  return { answers: lists.answers, guesses: lists.guesses };
}
