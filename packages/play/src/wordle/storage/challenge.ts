import { lettersOf, type WordLists } from '@sprout-arcade/wordle-core';
import type { ModeChoice } from '../control/mode.js';

const VERSION = '1';
const WORD = /^[a-z]{4,8}$/;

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

/** A challenge, or why a word cannot be one. */
export type NewChallenge =
  { readonly mode: ModeChoice & { kind: 'challenge' } } | { readonly fault: 'letters' | 'unknown' };

/** Hides a word in a challenge. It must be a legal guess, so that a slip cannot make it unfair. */
export async function makeChallenge(
  text: string,
  loadWords: (length: number) => Promise<WordLists>,
): Promise<NewChallenge> {
  const word = lettersOf(text.trim()).join('');
  if (!WORD.test(word)) return { fault: 'letters' };
  const { answers, guesses } = await loadWords(word.length);
  if (!answers.includes(word) && !guesses.includes(word)) return { fault: 'unknown' };
  const code = VERSION + multiply(word, SCRAMBLE).padStart(DIGITS, '0');
  return { mode: { kind: 'challenge', code } };
}

/** The word in a challenge's code, or null. It needs no list, so old links keep working. */
export function readChallenge(code: string): string | null {
  // A code that was copied from a sentence may have its punctuation around it.
  const digits = new RegExp(`^\\W*${VERSION}([0-9a-z]{${DIGITS}})\\W*$`, 'i').exec(code)?.[1];
  const word = digits ? multiply(digits, UNSCRAMBLE) : '';
  return WORD.test(word) ? word : null;
}
