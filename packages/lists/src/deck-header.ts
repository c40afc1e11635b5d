import { headsEntries, headsLabels, MAX_HEADER_ROWS } from './headings.js';
import { countHolders } from './matches.js';
import { countsUp } from './numbering.js';
import { Refusal, type Row } from './reading.js';
import { cite } from './row.js';

/** Among fewer cards, one that matches no other is more likely a fault than a header. */
const MIN_CARDS_TO_JUDGE = 3;

/**
 * How many rows at the top of a deck are titles and headers. A card shares symbols with the others,
 * and they do not. If one shares nothing but is shaped like a card, the user is asked about it.
 */
export function countDeckHeaderRows(rows: readonly Row[]): number {
  const holders = countHolders(rows, (symbol) => symbol.toLowerCase());
  const holdersOf = (cell: string): number => holders.get(cell.toLowerCase()) ?? 0;
  const isUnshared = (cell: string): boolean => holdersOf(cell) === 1;
  const isHeader = ({ cells: [first = '', ...rest] }: Row): boolean =>
    isUnshared(first) &&
    (headsLabels(first) || headsEntries(first)) &&
    (countsUp(rest) || (rest.some(headsEntries) && rest.every(isUnshared)));
  // A card typed with another separator is one cell too, but its words are symbols.
  const isTitle = ({ cells: [text = '', ...rest] }: Row): boolean =>
    rest.length === 0 &&
    text.split(/[ ,;|]+/).filter((word) => word !== text && holdersOf(word) > 0).length < 2;

  const top = rows.slice(0, MAX_HEADER_ROWS + 1);
  const firstCard = top.findIndex((row) => !isHeader(row) && !row.cells.every(isUnshared));
  const strangers = firstCard < 0 ? top : top.slice(0, firstCard);
  let count = strangers.findLastIndex(isHeader) + 1;
  if (firstCard < 0) return count;

  const rest = strangers.slice(count);
  const doubtful = rest.findLast((row) => !isTitle(row));
  if (!doubtful) count += rest.length;
  else if (rows.length - firstCard >= MIN_CARDS_TO_JUDGE) {
    throw new Refusal('maybe-header', { ...cite(doubtful), rows: firstCard });
  }
  return count;
}
