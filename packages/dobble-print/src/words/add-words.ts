import { wordKey } from '@sprout-arcade/dobble-core/symbols';
import type { Lettering } from '../artwork.js';
import { requireSymbolCount } from '../deck/deck-rules.js';
import { partsOf, type Additions, type DeckSymbol } from '../deck/project.js';
import type { FontLoader } from '../font-files.js';
import type { Problem } from '../problem.js';
import { inkAt, letterWord } from './letter-word.js';
import { tidy } from './tidy.js';
import { loadTypeface } from './typeface.js';
import { readsAsAnother } from './upside-down.js';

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
  const unpaired = existing.filter(({ picture }) => picture).filter(({ word }) => !word);
  requireSymbolCount(existing.length + Math.max(texts.length - unpaired.length, 0));
  const names = new Set([...partsOf(existing).map(({ name }) => name), ...texts]);
  const inPairs = new Set(
    existing.flatMap(({ sides = [] }) => sides.map(({ name }) => wordKey(name))),
  );
  const keys = existing.map(({ name }) => wordKey(tidy(name)));
  const typeface = await loadTypeface(texts, fonts);
  const symbols = [...existing];
  const problems: Problem[] = [];
  for (const name of texts) {
    const key = wordKey(name);
    const namesake = symbols.findIndex((other) => other.name === name);
    const partner = symbols.findIndex(({ word, sides }, at) => !word && !sides && keys[at] === key);
    const position = [namesake, partner].find((at) => at >= 0) ?? symbols.length;
    const taken = symbols[position];
    const style = { fill: inkAt(position), isUnderlined: readsAsAnother(name, names) };
    const word: Lettering | Problem = (taken ? (taken.word ?? taken.sides) : inPairs.has(key))
      ? { code: 'word-repeated', values: { word: name } }
      : letterWord(typeface, name, style);
    if ('code' in word) problems.push(word);
    else symbols[position] = { ...symbols[position], name, word };
  }
  return { symbols, problems };
}
