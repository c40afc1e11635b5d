import { partsOf, type DeckSymbol, type PairSide } from '../deck/project.js';
import type { FontLoader } from '../font-files.js';
import { letterWord } from './letter-word.js';
import { loadTypeface } from './typeface.js';
import { readsAsAnother } from './upside-down.js';

/**
 * Sets every word again in its own ink, after the fonts or the names have changed. A word that can
 * no longer be drawn keeps the outlines that it has.
 */
export async function setWordsAgain(
  symbols: readonly DeckSymbol[],
  fonts: FontLoader,
): Promise<DeckSymbol[]> {
  const words = partsOf(symbols).flatMap(({ name, word }) => (word ? name : []));
  const names = new Set(words);
  const typeface = await loadTypeface(words, fonts);

  function set(part: PairSide): PairSide {
    if (!part.word) return part;
    const style = { fill: part.word.shape.fill, isUnderlined: readsAsAnother(part.name, names) };
    const word = letterWord(typeface, part.name, style);
    return 'code' in word ? part : { ...part, word };
  }

  return symbols.map((symbol) =>
    symbol.sides ? { ...symbol, sides: [set(symbol.sides[0]), set(symbol.sides[1])] } : set(symbol),
  );
}
