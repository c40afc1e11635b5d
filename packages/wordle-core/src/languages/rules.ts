import type { LetterRules } from '../letter-rules.js';

/** A language other than English that has word lists. */
export type WordLanguage = 'fr' | 'es';

/** Accents are shown but not scored. Spanish counts ñ as a letter of its own. */
export const LETTER_RULES: Readonly<Record<WordLanguage, LetterRules>> = {
  fr: { skipMarks: true, ignoreAccents: true, distinct: '' },
  es: { skipMarks: true, ignoreAccents: true, distinct: 'ñ' },
};
