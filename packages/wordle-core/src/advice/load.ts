import type { WordLists } from '../dictionary.js';
import { loadLanguageWords } from '../languages/lists.js';
import type { WordLanguage } from '../languages/rules.js';
import { loadWords, WORD_LENGTHS } from '../words/lists.js';
import { withNewerWords } from '../words/newer-words.js';
import { readGrades } from './grades.js';
import type { Lexicon } from './lexicon.js';
import { OPENERS } from './openers.generated.js';

/** By length, a grade for each answer and then for each further guess, in the lists' order. */
type Grades = Readonly<Record<number, string>>;

const GRADES: Record<WordLanguage | 'en', () => Promise<{ grades: Grades }>> = {
  en: () => import('./grades-en.generated.js'),
  fr: () => import('./grades-fr.generated.js'),
  es: () => import('./grades-es.generated.js'),
};

async function loadLists(language: WordLanguage | 'en', length: number): Promise<WordLists> {
  if (language !== 'en') return loadLanguageWords(language, length);
  return withNewerWords(await loadWords(length));
}

/** Every legal word of a language and a length from 4 to 8, and how likely each is as an answer. */
export async function loadLexicon(language: WordLanguage | 'en', length: number): Promise<Lexicon> {
  if (!WORD_LENGTHS.includes(length)) {
    throw new RangeError(`length must be one of ${WORD_LENGTHS.join(', ')}, not ${length}`);
  }
  const [{ answers, guesses, rules }, { grades }] = await Promise.all([
    loadLists(language, length),
    GRADES[language](),
  ]);
  const openers = OPENERS[`${language}-${length}`];
  return { words: [...answers, ...guesses], ...readGrades(grades[length] ?? ''), rules, openers };
}
