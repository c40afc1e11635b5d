import Papa from 'papaparse';
import { FORMULA, isGuarded } from './formula.js';

/** `text` has tabs between symbols; `json` is `{ "cards": [[symbol, …], …] }`. */
export type DeckFormat = 'text' | 'csv' | 'json';

/** Unquoted, these could be taken for another separator, for JSON or for Excel's `sep=` line. */
const MISLEADING = /[,;|]|^[[{]|^sep=/i;

/** A deck as text that `readDeck` reads back, one card a line. Symbols are as a reader gave them. */
export function writeDeck(cards: readonly (readonly string[])[], format: DeckFormat): string {
  if (format === 'json') {
    return `{"cards":[\n${cards.map((card) => JSON.stringify(card)).join(',\n')}\n]}\n`;
  }
  const needsGuard = format === 'csv' ? (cell: string) => FORMULA.test(cell) : isGuarded;
  const rows = cards.map((card) => card.map((cell) => (needsGuard(cell) ? `'${cell}` : cell)));
  const text = Papa.unparse(rows, {
    delimiter: format === 'csv' ? ',' : '\t',
    newline: '\n',
    quotes: (cell: string) => MISLEADING.test(cell),
  });
  return `${text}\n`;
}

/** The same for a file, not a pipe: Excel takes a CSV file for UTF-8 only by its byte-order mark. */
export function writeDeckFile(cards: readonly (readonly string[])[], format: DeckFormat): string {
  return `${format === 'csv' ? '\uFEFF' : ''}${writeDeck(cards, format)}`;
}
