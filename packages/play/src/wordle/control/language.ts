import type { WordLanguage } from '@sprout-arcade/wordle-core/languages';

/** A language that Sproutle has words in. */
export type GameLanguage = 'en' | WordLanguage;

/** Those languages, in menu order. */
export const GAME_LANGUAGES: readonly GameLanguage[] = ['en', 'fr', 'es'];

/** The language that a BCP 47 tag names, if Sproutle has words in it. */
export function findLanguage(tag = ''): GameLanguage | undefined {
  return GAME_LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]);
}

/** The start of a stored name. English games keep the names that they had in release 1.0.0. */
export function namePrefix(kind: string, language: GameLanguage): string {
  return language === 'en' ? kind : `${kind}-${language}`;
}
