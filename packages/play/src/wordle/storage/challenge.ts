import { Dictionary, foldWord } from '@sprout-arcade/wordle-core';
import { GAME_LANGUAGES, type GameLanguage } from '../control/language.js';
import type { ModeChoice } from '../control/mode.js';
import { rulesIn, type LoadWords } from '../control/words.js';

/**
 * A code's version, and the digit that stands before its word. English keeps to version 1, which
 * release 1.0.0 can open too.
 */
const FORMS: Readonly<Record<GameLanguage, { version: string; lead: string }>> = {
  en: { version: '1', lead: '' },
  fr: { version: '2', lead: '2' },
  es: { version: '2', lead: '3' },
};

/** Ñ is the one letter that is no digit of base 36, so it takes the place of one that is no letter. */
const DIGIT_OF_ENYE = '1';

// A word is read as a number in base 36, and multiplied modulo a prime. That hides it from a glance,
// not from a programmer. Fewer than one code in a million is a word's, so a mistyped one is noticed.
const PRIME = 2n ** 61n - 1n;
const SCRAMBLE = 1_425_089_352_415_399_811n;
const UNSCRAMBLE = 224_282_980_718_927_324n;
const DIGITS = 12;

function multiply(digits: string, factor: bigint): string {
  const value = Array.from(digits).reduce((sum, d) => sum * 36n + BigInt(parseInt(d, 36)), 0n);
  return ((value * factor) % PRIME).toString(36);
}

function isWord(word: string, language: GameLanguage): boolean {
  return new RegExp(`^[a-z${rulesIn(language)?.distinct ?? ''}]{4,8}$`).test(word);
}

/** A challenge, or why a word cannot be one. */
export type NewChallenge =
  { readonly mode: ModeChoice & { kind: 'challenge' } } | { readonly fault: 'letters' | 'unknown' };

/** Hides a word in a challenge. It must be a legal guess, so that a slip cannot make it unfair. */
export async function makeChallenge(
  text: string,
  language: GameLanguage,
  loadWords: LoadWords,
): Promise<NewChallenge> {
  const word = foldWord(text.trim(), rulesIn(language));
  if (!isWord(word, language)) return { fault: 'letters' };
  const dictionary = new Dictionary(await loadWords(word.length, language));
  if (!dictionary.isWordInDictionary(word)) return { fault: 'unknown' };
  const { version, lead } = FORMS[language];
  const digits = multiply(lead + word.replaceAll('ñ', DIGIT_OF_ENYE), SCRAMBLE);
  return { mode: { kind: 'challenge', code: version + digits.padStart(DIGITS, '0') } };
}

/** What a challenge's code holds. */
interface Challenge {
  /** It has no accents. */
  readonly word: string;
  readonly language: GameLanguage;
  /** The code itself, in lower case and with nothing around it. */
  readonly code: string;
}

/** Reads a challenge's code, or gives null. It needs no list, so old links keep working. */
export function readChallenge(text: string): Challenge | null {
  // A code that was copied from a sentence may have its punctuation around it.
  const code = new RegExp(`^\\W*(\\d[0-9a-z]{${DIGITS}})\\W*$`).exec(text.toLowerCase())?.[1];
  if (!code) return null;
  const digits = multiply(code.slice(1), UNSCRAMBLE);
  for (const language of GAME_LANGUAGES) {
    const { version, lead } = FORMS[language];
    const word = digits.slice(lead.length).replaceAll(DIGIT_OF_ENYE, 'ñ');
    const isMatch = code.startsWith(version) && digits.startsWith(lead);
    if (isMatch && isWord(word, language)) return { word, language, code };
  }
  return null;
}
