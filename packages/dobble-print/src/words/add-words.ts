import type { Lettering } from '../artwork.js';
import { requireSymbolCount } from '../deck/deck-rules.js';
import type { Additions, DeckSymbol } from '../deck/project.js';
import type { FontLoader } from '../font-files.js';
import { LIMITS } from '../limits.js';
import type { Problem } from '../problem.js';
import { letter, type Style } from './lettering.js';
import { tidy } from './tidy.js';
import { charactersOf, loadTypeface, type Typeface } from './typeface.js';
import { readsAsAnother } from './upside-down.js';

/** Each has a contrast of at least 5 to 1 with white, so it also prints well in grey. */
const INKS = ['#1f4fb0', '#b3261e', '#1b6e3c', '#6b2fa0', '#a14a00', '#0b6b78', '#26282b'] as const;

function letterWord(typeface: Typeface, word: string, style: Style): Lettering | Problem {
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

/**
 * Adds a symbol for each word. A word that is the name of a picture, in any letter case, is paired
 * with that picture instead, and becomes its name. One that reads as another when it is turned, as
 * 6 does, is underlined.
 */
export async function addWords(
  existing: readonly DeckSymbol[],
  words: readonly string[],
  fonts: FontLoader,
): Promise<Additions> {
  const texts = words.map(tidy);
  const unpaired = existing.filter(({ word }) => !word).length;
  requireSymbolCount(existing.length + Math.max(texts.length - unpaired, 0));
  const names = new Set([...existing.map(({ name }) => name), ...texts]);
  const typeface = await loadTypeface(texts, fonts);
  const symbols = [...existing];
  const problems: Problem[] = [];
  for (const name of texts) {
    const namesake = symbols.findIndex((other) => other.name === name);
    const partner = symbols.findIndex(
      (other) => !other.word && tidy(other.name).toLowerCase() === name.toLowerCase(),
    );
    const position = [namesake, partner].find((at) => at >= 0) ?? symbols.length;
    const fill = INKS[position % INKS.length] ?? INKS[0];
    const word: Lettering | Problem = symbols[position]?.word
      ? { code: 'word-repeated', values: { word: name } }
      : letterWord(typeface, name, { fill, isUnderlined: readsAsAnother(name, names) });
    if ('code' in word) problems.push(word);
    else symbols[position] = { ...symbols[position], name, word };
  }
  return { symbols, problems };
}
