import { wordKey } from '@sprout-arcade/dobble-core/symbols';
import { requireSymbolCount } from '../deck/deck-rules.js';
import { partsOf, type Additions, type DeckSymbol, type PairSide } from '../deck/project.js';
import { illustrated, pairOf } from '../deck/sides.js';
import type { FontLoader } from '../font-files.js';
import type { Problem } from '../problem.js';
import { inkAt, letterWord, secondInkAt } from './letter-word.js';
import { tidy } from './tidy.js';
import { loadTypeface } from './typeface.js';
import { readsAsAnother } from './upside-down.js';

/** A side to add: a word, or a picture with its name. */
export type NewSide = string | Omit<PairSide, 'word'>;

function tidied(side: NewSide): PairSide {
  if (typeof side === 'string') return { name: tidy(side) };
  return { name: tidy(side.name), ...(side.picture && { picture: side.picture }) };
}

/**
 * Adds a symbol for each two sides. A word or picture that is there already, and has the name of a
 * side, becomes that side. Pairs that have a side alike are all added, for the deal to keep apart.
 */
export async function addPairs(
  existing: readonly DeckSymbol[],
  pairs: readonly (readonly [NewSide, NewSide])[],
  fonts: FontLoader,
): Promise<Additions> {
  requireSymbolCount(pairs.length);
  const wanted = pairs.map(([first, second]) => [tidied(first), tidied(second)] as const);
  const names = new Set([...partsOf(existing), ...wanted.flat()].map(({ name }) => name));
  const words = wanted.flat().flatMap(({ name, picture }) => (picture ? [] : name));
  const typeface = await loadTypeface(words, fonts);
  const lone = existing.flatMap((symbol) =>
    symbol.sides ? [] : { symbol, key: wordKey(symbol.name) },
  );
  const taken = new Set(existing.map(({ name }) => wordKey(name)));
  const joined = new Set<DeckSymbol>();
  const added: DeckSymbol[] = [];
  const problems: Problem[] = [];

  function set(side: PairSide, fill: string): PairSide | undefined {
    const { name, picture } = side;
    if (picture && name !== '') return side;
    const word = letterWord(typeface, name, { fill, isUnderlined: readsAsAnother(name, names) });
    if (!('code' in word)) return { name, word };
    problems.push(word);
    return undefined;
  }

  for (const sides of wanted) {
    const position = existing.length + added.length;
    const [first, second] = [set(sides[0], inkAt(position)), set(sides[1], secondInkAt(position))];
    if (!first || !second) continue;
    let pair = pairOf(first, second);
    if (taken.has(wordKey(pair.name))) {
      problems.push({ code: 'word-repeated', values: { word: pair.name } });
      continue;
    }
    taken.add(wordKey(pair.name));
    const keys = sides.map(({ name }) => wordKey(name));
    for (const { symbol } of lone.filter(({ key }) => keys.includes(key))) {
      const next = symbol.picture ? illustrated(pair, symbol) : pair;
      if (next) joined.add(symbol);
      pair = next ?? pair;
    }
    added.push(pair);
  }
  const symbols = [...existing.filter((symbol) => !joined.has(symbol)), ...added];
  requireSymbolCount(symbols.length);
  return { symbols, problems };
}
