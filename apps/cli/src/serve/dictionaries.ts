import { foldLetters, type WordLists } from '@sprout-arcade/wordle-core';
import { loadLanguageWords } from '@sprout-arcade/wordle-core/languages';
import { loadWords, WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';

const SHORT_LENGTHS = [2, 3];

function inLanguage(language: 'fr' | 'es'): () => Promise<WordLists>[] {
  return () =>
    [...SHORT_LENGTHS, ...WORD_LENGTHS].map((length) => loadLanguageWords(language, length));
}

/** Each language's lists, one for each length. */
const LOADERS = new Map([
  ['en', () => WORD_LENGTHS.map(loadWords)],
  ['fr', inLanguage('fr')],
  ['es', inLanguage('es')],
]);

/** The languages that have a built-in dictionary. */
export const BUILT_IN_LANGUAGES: readonly string[] = [...LOADERS.keys()];

/** A language's words, if it has any. Answers have five letters, and guesses every listed length. */
export async function loadDictionary(language: string): Promise<WordLists | undefined> {
  const lists = await Promise.all(LOADERS.get(language)?.() ?? []);
  const usual = lists.find(
    ({ answers, rules }) => foldLetters(answers[0] ?? '', rules).length === 5,
  );
  return (
    usual && {
      ...usual,
      guesses: lists.flatMap(({ answers, guesses }) => [...answers, ...guesses]),
    }
  );
}
