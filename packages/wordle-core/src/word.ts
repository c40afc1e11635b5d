// `Intl.Segmenter` is missing in Firefox 115 and differs between engines, which must all count alike.
import { collectGraphemes } from 'unicode-segmenter/grapheme';
import { foldWord, isPlain, MARKS, writeOut } from './fold.js';
import type { LetterRules } from './letter-rules.js';

/** A word as a board shows it. */
export interface Spelling {
  /** In reading order and lower case, with their accents and final forms. */
  readonly letters: string[];
  /** What stands before each letter, and then after the last. Most are empty. */
  readonly marks: string[];
}

/** The fewest and the most letters that someone's own word may have. */
export const OWN_WORD_LENGTHS: readonly [shortest: number, longest: number] = [2, 14];

const RIGHT_TO_LEFT =
  /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Splits a word into the letters that a reader counts, and the marks between them. */
export function spellWord(word: string, rules: LetterRules = {}): Spelling {
  const text = isPlain(word) ? word : writeOut(word, rules);
  const bare = rules.skipMarks && !rules.codePoints ? text.replace(MARKS, '') : text;
  // A mark may be left out, so the letters are those of the word without it.
  const clusters = rules.codePoints ? Array.from(bare) : collectGraphemes(bare);
  const spelling: Spelling = { letters: [], marks: [] };
  let at = 0;
  for (const cluster of clusters) {
    const start = text.indexOf(cluster.charAt(0), at);
    spelling.marks.push(text.slice(at, start));
    at = cluster.split('').reduce((from, unit) => text.indexOf(unit, from) + 1, start);
    spelling.letters.push(text.slice(start, at));
  }
  spelling.marks.push(text.slice(at));
  return spelling;
}

/** A word's letters as they are compared: one for each tile, and for each result of a guess. */
export function foldLetters(word: string, rules?: LetterRules): string[] {
  if (isPlain(word)) return word.split('');
  return spellWord(word, rules).letters.map((letter) => foldWord(letter, rules));
}

/** `foldLetters` with no rules. It takes one argument, so that it can be passed to `map`. */
export function lettersOf(word: string): string[] {
  return foldLetters(word);
}

/** The first character that cannot be part of a word in any script, such as a digit. */
export function findStray(text: string): string | undefined {
  return /^\p{M}|[^\p{L}\p{M}]/u.exec(text.replace(MARKS, ''))?.[0];
}

/** Which way a word runs, judged by its first letter. */
export function directionOf(word: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(word) ? 'rtl' : 'ltr';
}
