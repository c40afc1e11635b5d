import type { WordLists } from '@sprout-arcade/wordle-core';
import { fiveLetterWords, loadWords, WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';

const LOADERS = new Map([['en', loadWords]]);

/** The languages that have a built-in dictionary. */
export const BUILT_IN_LANGUAGES: readonly string[] = [...LOADERS.keys()];

/** A language's words, if it has any. Answers have five letters, and guesses every listed length. */
export async function loadDictionary(language: string): Promise<WordLists | undefined> {
  const load = LOADERS.get(language);
  if (!load) return undefined;
  const lists = await Promise.all(WORD_LENGTHS.map((length) => load(length)));
  return {
    ...fiveLetterWords,
    guesses: lists.flatMap(({ answers, guesses }) => [...answers, ...guesses]),
  };
}
