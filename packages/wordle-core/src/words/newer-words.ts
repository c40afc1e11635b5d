// The stored openers were proved without these words, so they are kept out of the main lists.
import type { WordLists } from '../dictionary.js';
import { newerWords } from './newer-words.generated.js';

/** English lists of one length, with the everyday guesses that they lack, such as EMOJI. */
export function withNewerWords(lists: WordLists): WordLists {
  const added = newerWords.filter(({ length }) => length === lists.answers[0]?.length);
  return { ...lists, guesses: [...lists.guesses, ...added] };
}

/** Undoes `withNewerWords`, to give the lists that `storedOpener` knows. */
export function withoutNewerWords(lists: WordLists): WordLists {
  const added = new Set(newerWords);
  return { ...lists, guesses: lists.guesses.filter((word) => !added.has(word)) };
}
