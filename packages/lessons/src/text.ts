import { foldWord, type LetterRules } from '@sprout-arcade/wordle-core';

/** What comes unseen with pasted text: control codes, lone surrogates, soft hyphens and the like. */
const UNSEEN = /(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060]|\ufeff/gu;

/** Joiners and Arabic's stretching stroke change how a word looks, and not how it is spelt. */
const SHAPING = /\p{Join_Control}|\u0640/gu;

/** Text on one line, with single spaces, composed accents and nothing unseen. */
export function tidy(text: string): string {
  return text.replace(UNSEEN, '').replace(/\s+/g, ' ').trim().normalize();
}

/** Tidy text with one kind of apostrophe and of dash, since the keyboard chooses which is typed. */
export function withPlainMarks(text: string): string {
  return text
    .replace(SHAPING, '')
    .replace(/[‘’ʼ´`׳]/g, "'")
    .replace(/[“”״]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-');
}

/** Two pieces of tidy text are the same if their keys are. Letter case never counts. */
export function keyOf(text: string, rules?: LetterRules): string {
  return foldWord(withPlainMarks(text), rules);
}
