import { findLanguage, loadGameWords, USUAL_LENGTH } from '@sprout-arcade/play/wordle';
import { OWN_WORD_LENGTHS, type WordLists } from '@sprout-arcade/wordle-core';
import { loadGuesses } from '@sprout-arcade/wordle-core/languages';

/**
 * A language's words, if it has any: those of the usual game, and the guesses of some other
 * lengths. All the lengths together would take seconds to index.
 */
export async function loadDictionary(
  code: string,
  lengths: readonly number[] = [],
): Promise<WordLists | undefined> {
  const language = findLanguage(code);
  if (!language) return undefined;
  // Where accents count, œ is one letter, but the French lists count it as two.
  const wanted = language === 'fr' ? lengths.flatMap((length) => [length, length + 1]) : lengths;
  const others = [...new Set(wanted)].filter(
    (length) => length !== USUAL_LENGTH && length <= OWN_WORD_LENGTHS[1],
  );
  const usual = await loadGameWords(USUAL_LENGTH, language);
  const guesses = await Promise.all(others.map((length) => loadGuesses(language, length)));
  return { ...usual, guesses: [usual.guesses, ...guesses].flat() };
}
