import type { Lettering } from '../artwork.js';
import type { DeckSymbol } from '../deck/project.js';
import type { FontLoader } from '../font-files.js';
import { LIMITS } from '../limits.js';
import { PrintError, type Problem } from '../problem.js';
import type { Additions } from '../uploads/read-pictures.js';
import { letter } from './lettering.js';
import { charactersOf, loadTypeface, type Typeface } from './typeface.js';

/** Each has a contrast of at least 5 to 1 with white, so it also prints well in grey. */
const INKS = ['#1f4fb0', '#b3261e', '#1b6e3c', '#6b2fa0', '#a14a00', '#0b6b78', '#26282b'] as const;

/** Text as it is printed: composed, with single spaces and without invisible marks. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim();
}

function letterWord(typeface: Typeface, word: string, position: number): Lettering | Problem {
  if (charactersOf(word).length > LIMITS.wordLength) {
    return { code: 'word-too-long', values: { word, limit: LIMITS.wordLength } };
  }
  const character = typeface.missingFrom(word);
  if (character) return { code: 'word-undrawable', values: { word, character } };
  const ink = INKS[position % INKS.length] ?? INKS[0];
  return letter(typeface, word, ink) ?? { code: 'word-blank', values: { word } };
}

/**
 * Adds a symbol for each word. A word that is the name of a picture, in any letter case, is paired
 * with that picture instead, and becomes its name.
 */
export async function addWords(
  existing: readonly DeckSymbol[],
  words: readonly string[],
  fonts: FontLoader,
): Promise<Additions> {
  const texts = words.map(tidy);
  const unpaired = existing.filter(({ word }) => !word).length;
  const found = existing.length + Math.max(texts.length - unpaired, 0);
  if (found > LIMITS.symbols) {
    throw new PrintError('too-many-symbols', { found, limit: LIMITS.symbols });
  }
  const typeface = await loadTypeface(texts, fonts);
  const symbols = [...existing];
  const problems: Problem[] = [];
  for (const name of texts) {
    const namesake = symbols.findIndex((other) => other.name === name);
    const partner = symbols.findIndex(
      (other) => !other.word && tidy(other.name).toLowerCase() === name.toLowerCase(),
    );
    const position = [namesake, partner].find((at) => at >= 0) ?? symbols.length;
    const word: Lettering | Problem = symbols[position]?.word
      ? { code: 'word-repeated', values: { word: name } }
      : letterWord(typeface, name, position);
    if ('code' in word) problems.push(word);
    else symbols[position] = { ...symbols[position], name, word };
  }
  return { symbols, problems };
}
