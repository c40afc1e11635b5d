import { countDeckHeaderRows } from './deck-header.js';
import { headsEntries, headsLabels } from './headings.js';
import { mergeLetterCase } from './letter-case.js';
import { LIMITS } from './limits.js';
import { countHolders, misfit } from './matches.js';
import { countsUp } from './numbering.js';
import { attempt, Refusal, type Contents, type Reading, type Remark } from './reading.js';
import { cite, filled, type Row } from './row.js';
import { readTable, type TableOptions } from './table.js';

/** One card, and its line in the file, from 1. */
export interface ListedCard {
  readonly symbols: readonly string[];
  readonly line: number;
}

/** The user's word on a deck's layout. */
export interface DeckOptions extends TableOptions {
  /** How many cells at the start of each row number or name the card. */
  readonly labelColumns?: number;
}

function countLabelColumns(cards: readonly Row[], header: Row | undefined): number {
  if (header && header.cells.length > 1 && headsLabels(header.cells[0] ?? '')) return 1;
  const labels = cards.map(({ cells }) => cells[0] ?? '');
  if (cards.length < 3 || !countsUp(labels)) return 0;

  const symbols = countHolders(cards.map((card) => ({ ...card, cells: card.cells.slice(1) })));
  if (!labels.some((label) => symbols.has(label))) return 1;
  // A cyclic deck counts up too: 1 2 4, then 2 3 5, and so on.
  if (misfit(cards) === 0) return 0;
  throw new Refusal('maybe-labels', { text: labels[0] ?? '' });
}

/** Where the symbols end, if the header goes on after them: `Symbol 1, Symbol 2, Notes`. */
function findSymbolsEnd(headings: readonly string[]): number | undefined {
  const end = headings.findLastIndex(headsEntries) + 1;
  const goesOn = headings.filter(headsEntries).length > 1 && headings.slice(end).some(Boolean);
  return goesOn ? end : undefined;
}

function deckContents(bytes: Uint8Array, options: DeckOptions): Contents<ListedCard> {
  const table = readTable(bytes, options, true);
  const isJson = table.syntax === 'json';
  const rows = table.rows.map((row) => ({ line: row.line, cells: filled(row) }));
  if (rows.length > LIMITS.cards) {
    throw new Refusal('too-many-cards', { found: rows.length, limit: LIMITS.cards });
  }

  const headerRows = options.headerRows ?? (isJson ? 0 : countDeckHeaderRows(rows));
  const header = rows.slice(0, headerRows);
  const end = findSymbolsEnd(table.rows[headerRows - 1]?.cells ?? []);
  const body = table.rows
    .slice(headerRows)
    .map(({ line, cells }) => ({ line, cells: cells.slice(0, end).filter(Boolean) }))
    .filter(({ cells }) => cells.length > 0);
  const [first] = body;
  if (!first) throw new Refusal('empty');
  if (body.every(({ cells }) => cells.length === 1)) throw new Refusal('no-separator');
  const uneven = body.find(({ cells }) => cells.length !== first.cells.length);
  if (uneven && table.syntax === 'space' && !options.separator) {
    const longer = uneven.cells.length > first.cells.length ? uneven : first;
    throw new Refusal('maybe-spaces', { line: longer.line });
  }

  const labels = options.labelColumns ?? (isJson ? 0 : countLabelColumns(body, header.at(-1)));
  const cards = mergeLetterCase(body.map((row) => ({ ...row, cells: row.cells.slice(labels) })));

  const notes: Remark[] = [];
  if (options.headerRows === undefined) {
    for (const row of header) notes.push({ code: 'skipped-header', values: cite(row) });
  }
  if (end) notes.push({ code: 'skipped-columns', values: { number: end } });
  if (options.labelColumns === undefined && labels > 0) {
    notes.push({ code: 'skipped-labels', values: {} });
  }
  return {
    items: cards.items.map(({ cells, line }) => ({ symbols: cells, line })),
    notes: [...notes, ...cards.notes],
  };
}

/** Reads a deck, one card a row. Whether the cards make a valid deck is for the caller to judge. */
export function readDeck(bytes: Uint8Array, options: DeckOptions = {}): Reading<ListedCard> {
  return attempt(() => deckContents(bytes, options));
}
