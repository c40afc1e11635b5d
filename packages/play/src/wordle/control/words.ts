import type { LetterRules, WordLists } from '@sprout-arcade/wordle-core';
import {
  LETTER_RULES,
  loadDailyWord,
  loadLanguageWords,
} from '@sprout-arcade/wordle-core/languages';
import { dailyWord, loadWords, withNewerWords } from '@sprout-arcade/wordle-core/words';
import type { GameLanguage } from './language.js';

/** Fetches the lists of one length and language. */
export type LoadWords = (length: number, language: GameLanguage) => Promise<WordLists>;

/** Sproutle's own lists. */
export const loadGameWords: LoadWords = async (length, language) =>
  language === 'en' ? withNewerWords(await loadWords(length)) : loadLanguageWords(language, length);

/** A language's word of a numbered day. */
export async function loadWordOfDay(day: number, language: GameLanguage): Promise<string> {
  return language === 'en' ? dailyWord(day) : loadDailyWord(language, day);
}

/** What counts as a letter in a language's games. English needs no rules. */
export function rulesIn(language: GameLanguage): LetterRules | undefined {
  return language === 'en' ? undefined : LETTER_RULES[language];
}
