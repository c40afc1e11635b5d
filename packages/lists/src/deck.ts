import {
  columnsOf,
  countLabelColumns,
  findHeadedEnd,
  noteLastColumns,
  widthOf,
} from './deck-columns.js';
import { countDeckHeaderRows } from './deck-header.js';
import { mergeLetterCase } from './letter-case.js';
import { LIMITS } from './limits.js';
import { attempt, Refusal, type Contents, type Reading, type Remark } from './reading.js';
import { cite, type Row } from './row.js';
import { readTable, type TableOptions } from './table.js';

/** One card, and its line in the file, from 1. */
export interface ListedCard {
  readonly symbols: readonly string[];
  readonly line: number;
}

/** What the user has said about a deck's layout. */
export interface DeckOptions extends TableOptions {
  /** How many cells at the start of each row number or name the card. */
  readonly labelColumns?: number;
  /** How many columns at the end hold notes. */
  readonly noteColumns?: number;
}

/** Throws unless the rows, which have no blank cells, were split into symbols as they were meant. */
function requireSplit(cards: readonly Row[], isSpaceGuessed: boolean): void {
  const [first] = cards;
  if (!first) throw new Refusal('empty');
  if (cards.every(({ cells }) => cells.length === 1)) throw new Refusal('no-separator');
  const uneven = cards.find(({ cells }) => cells.length !== first.cells.length);
  if (uneven && isSpaceGuessed) {
    const longer = uneven.cells.length > first.cells.length ? uneven : first;
    throw new Refusal('maybe-spaces', { line: longer.line });
  }
}

function deckContents(bytes: Uint8Array, options: DeckOptions): Contents<ListedCard> {
  const table = readTable(bytes, options, true);
  const isJson = table.syntax === 'json';
  const rows = columnsOf(table.rows, 0);
  if (rows.length > LIMITS.cards) {
    throw new Refusal('too-many-cards', { found: rows.length, limit: LIMITS.cards });
  }

  const headerRows = options.headerRows ?? (isJson ? 0 : countDeckHeaderRows(rows));
  const header = rows.slice(0, headerRows);
  const grid = table.rows.slice(headerRows);
  const noteColumns = options.noteColumns ?? (isJson ? 0 : undefined);
  const end =
    noteColumns === undefined
      ? findHeadedEnd(grid, table.rows[headerRows - 1])
      : Math.max(widthOf(grid) - noteColumns, 0);
  const body = columnsOf(grid, 0, end).filter(({ cells }) => cells.length > 0);
  requireSplit(body, table.syntax === 'space' && !options.separator);

  const labels = options.labelColumns ?? (isJson ? 0 : countLabelColumns(body, header.at(-1)));
  const cards = mergeLetterCase(columnsOf(body, labels));

  const notes: Remark[] = [];
  if (options.headerRows === undefined) {
    for (const row of header) notes.push({ code: 'skipped-header', values: cite(row) });
  }
  if (noteColumns === undefined) {
    if (end) notes.push({ code: 'skipped-columns', values: { number: end } });
    else notes.push(...noteLastColumns(grid, labels));
  }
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
