// The user's symbols as a table, in which a row is one symbol and a cell is one side.
import { findAlike, wordKey, type Sides } from '@sprout-arcade/dobble-core/symbols';
import {
  partsOf,
  sidesOf,
  type Additions,
  type DeckSymbol,
  type FontLoader,
  type PairSide,
  type Problem,
} from '@sprout-arcade/dobble-print/maker';

/** A word, or a picture and what it is called. */
export type Cell = Omit<PairSide, 'word'>;

/** One cell, or the two of a pair. A cell with neither name nor picture does not count. */
export type Row = readonly Cell[];

/** A symbol's row. */
export function rowOf(symbol: DeckSymbol): Row {
  const cells = partsOf([symbol]).map(({ name, picture }): Cell => ({ name, picture }));
  return symbol.picture && symbol.word ? [...cells, { name: symbol.name }] : cells;
}

/** Rows of words, from one or two texts each. */
export const wordRows = (texts: readonly (readonly string[])[]): Row[] =>
  texts.map((row) => row.map((name) => ({ name })));

const filled = (row: Row): Row =>
  row
    .map((cell) => ({ ...cell, name: cell.name.trim() }))
    .filter(({ name, picture }) => name !== '' || picture);

/** Equal for a row and for the symbol that is made of it. It is empty for a blank row. */
export const rowKey = (row: Row): string =>
  filled(row)
    .map(({ name }) => wordKey(name))
    .join('\n');

/** For each row that has a side like another row's, by position, that side's text. */
export function alikeRows(rows: readonly Row[]): Map<number, string> {
  const symbols = rows.map((row): Sides => {
    const [first = { text: '' }, second] = filled(row).flatMap(sidesOf);
    return second ? [first, second] : [first];
  });
  return new Map(
    findAlike(symbols).flatMap(({ text, symbols: all }) => all.map((at) => [at, text] as const)),
  );
}

/** Adds a symbol for each row, or says why not. A picture joins a word that is its name. */
export async function addRows(
  existing: readonly DeckSymbol[],
  rows: readonly Row[],
  fonts: FontLoader,
): Promise<Additions> {
  const { addPairs, addWords } = await import('@sprout-arcade/dobble-print/words');
  let symbols = [...existing];
  const words: string[] = [];
  const pairs: [Cell, Cell][] = [];
  const problems: Problem[] = [];

  function addPicture({ name, picture }: Cell): void {
    const namesake = symbols.find((other) => wordKey(other.name) === wordKey(name));
    if (name === '') problems.push({ code: 'word-blank', values: { word: name } });
    else if (!namesake) symbols.push({ name, picture });
    else if (namesake.picture ?? namesake.sides)
      problems.push({ code: 'name-repeated', values: { name } });
    else symbols = symbols.with(symbols.indexOf(namesake), { ...namesake, picture });
  }

  for (const [first, second] of rows.map(filled)) {
    if (!first) continue;
    // A built-in picture stays one of two `sides`, so that it does not pass for one of the set.
    const isNamed =
      first.picture?.kind === 'raster' && !second?.picture && second?.name === first.name;
    if (second && !isNamed) pairs.push([first, second]);
    else if (!first.picture) words.push(first.name);
    else {
      const count = symbols.length;
      addPicture(first);
      if (isNamed && symbols.length > count) words.push(first.name);
    }
  }
  const worded =
    words.length > 0 ? await addWords(symbols, words, fonts) : { symbols, problems: [] };
  const paired = pairs.length > 0 ? await addPairs(worded.symbols, pairs, fonts) : undefined;
  return {
    symbols: (paired ?? worded).symbols,
    problems: [...problems, ...worded.problems, ...(paired?.problems ?? [])],
  };
}
