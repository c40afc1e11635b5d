import { foldWord } from '../src/fold.js';
import { LETTER_RULES, type WordLanguage } from '../src/languages/rules.js';
import { languageSources } from './sources.js';

/** Sorted answers and further guesses of one length. No two are alike once accents are dropped. */
export function selectLanguageWords(
  language: WordLanguage,
  length: number,
): { answers: string[]; guesses: string[] } {
  const fold = (word: string): string => foldWord(word, LETTER_RULES[language]);
  const fits = (word: string): boolean => /^\p{Ll}+$/u.test(word) && fold(word).length === length;
  const source = languageSources[language];
  const answers = source.answers.filter(fits).sort();
  const spellings = new Map(
    source.words
      .filter(fits)
      .reverse()
      .map((word) => [fold(word), word]),
  );
  for (const answer of answers) spellings.delete(fold(answer));
  return { answers, guesses: [...spellings.values()].sort() };
}
