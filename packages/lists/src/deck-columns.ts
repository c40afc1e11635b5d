// Which columns of a deck hold symbols: labels may come before them, and notes after.
import { headsEntries, headsLabels } from './headings.js';
import { countHolders, misfit } from './matches.js';
import { countsUp } from './numbering.js';
import { Refusal, type Remark, type Row } from './reading.js';

/** Among fewer cards, symbols keep to one column by chance. */
const MIN_CARDS_TO_JUDGE = 3;

const lowerCase = (symbol: string): string => symbol.toLowerCase();

/** Some columns of some rows, without blank cells. */
export function columnsOf(rows: readonly Row[], start: number, end?: number): Row[] {
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(start, end).filter(Boolean) }));
}

/** How many columns there are, as far as the last that holds anything. */
export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
}

/**
 * Whether `cards` are a deck by themselves, to which `extra` adds nothing: they are of one size and
 * match as they should, each of their symbols is shared, and none of those is in `extra`.
 */
function standsApart(extra: readonly Row[], cards: readonly Row[]): boolean {
  const size = cards[0]?.cells.length ?? 0;
  if (cards.length < MIN_CARDS_TO_JUDGE || size < 2) return false;
  // Almost every deck fails here, before millions of symbols are counted.
  const sample = extra.find(({ cells }) => cells.length > 0)?.cells[0] ?? '';
  if (cards.some(({ cells }) => cells.includes(sample))) return false;

  const holders = countHolders(cards, lowerCase);
  return (
    extra.every(({ cells }) => !cells.some((cell) => holders.has(lowerCase(cell)))) &&
    cards.every(({ cells }) => cells.length === size) &&
    [...holders.values()].every((count) => count > 1) &&
    misfit(cards) === 0
  );
}

/** How many cells at the start of each card number or name it. The cards have no blank cells. */
export function countLabelColumns(cards: readonly Row[], header: Row | undefined): number {
  if (header && header.cells.length > 1 && headsLabels(header.cells[0] ?? '')) return 1;
  const labels = cards.map(({ cells }) => cells[0] ?? '');
  const [text = ''] = labels;
  const rest = columnsOf(cards, 1);
  if (cards.length < MIN_CARDS_TO_JUDGE) return 0;
  if (!countsUp(labels)) {
    if (standsApart(columnsOf(cards, 0, 1), rest)) throw new Refusal('maybe-names', { text });
    return 0;
  }

  const symbols = countHolders(rest);
  if (!labels.some((label) => symbols.has(label))) return 1;
  // A cyclic deck counts up too: 1 2 4, then 2 3 5, and so on.
  if (misfit(cards) === 0) return 0;
  throw new Refusal('maybe-labels', { text });
}

/** Where the symbols end, if the header shows it: `Symbol 1, Symbol 2`, then `Notes` or a blank. */
export function findHeadedEnd(rows: readonly Row[], header: Row | undefined): number | undefined {
  const headings = header?.cells ?? [];
  const end = headings.findLastIndex(headsEntries) + 1;
  if (headings.filter(headsEntries).length < 2) return undefined;
  if (headings.slice(end).some(Boolean)) return end;
  const symbols = columnsOf(rows, headings.findIndex(headsEntries), end);
  return widthOf(rows) > end && standsApart(columnsOf(rows, end), symbols) ? end : undefined;
}

/** Notes are looked for in this many columns at the end. */
const MAX_NOTE_COLUMNS = 3;

/**
 * Checks last columns that no header explains, and that the deck does not need. If one is full and
 * spoils the deck, the user is asked about it. Any other is kept, with a note: the largest deck of
 * 7 has a symbol of its own on every card, and a few stray cells may be the fault that is sought.
 */
export function noteLastColumns(rows: readonly Row[], labels: number): Remark[] {
  const width = widthOf(rows);
  for (let count = 1; count <= MAX_NOTE_COLUMNS; count++) {
    const extra = columnsOf(rows, width - count);
    const first = extra.find(({ cells }) => cells.length > 0);
    const cards = columnsOf(columnsOf(rows, 0, width - count), labels);
    if (!first || !standsApart(extra, cards)) continue;

    const values = { line: first.line, text: first.cells[0] ?? '', columns: count };
    const isFull = extra.every(({ cells }) => cells.length > 0);
    const isShared = [...countHolders(extra).values()].some((holders) => holders > 1);
    if (isFull && isShared) throw new Refusal('maybe-notes', values);
    return [{ code: 'kept-notes', values }];
  }
  return [];
}
