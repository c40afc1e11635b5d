import type { Lettering } from '../artwork.js';
import { LIMITS } from '../limits.js';
import type { Problem } from '../problem.js';
import { letter, type Style } from './lettering.js';
import { charactersOf, type Typeface } from './typeface.js';

/** Each has a contrast of at least 5 to 1 with white, so it also prints well in grey. */
const INKS = ['#1f4fb0', '#b3261e', '#1b6e3c', '#6b2fa0', '#a14a00', '#0b6b78', '#26282b'] as const;

/** The ink of the word at a position in the deck. */
export const inkAt = (position: number): string => INKS[position % INKS.length] ?? INKS[0];

/**
 * The ink of a pair's second side. It is never the first side's, and pairs that share one ink differ
 * in the other, so that colour tells nothing of a match.
 */
export function secondInkAt(position: number): string {
  const round = Math.floor(position / INKS.length);
  return inkAt(position + 1 + (round % (INKS.length - 1)));
}

/** Sets a word, or says why it cannot be printed. */
export function letterWord(typeface: Typeface, word: string, style: Style): Lettering | Problem {
  if (charactersOf(word).length > LIMITS.wordLength) {
    return { code: 'word-too-long', values: { word, limit: LIMITS.wordLength } };
  }
  const character = typeface.missingFrom(word);
  if (character) return { code: 'word-undrawable', values: { word, character } };
  try {
    return letter(typeface, word, style) ?? { code: 'word-blank', values: { word } };
  } catch {
    // A font's glyphs are first read here, and those of a user's font may be damaged.
    return { code: 'word-undrawable', values: { word, character: word } };
  }
}
