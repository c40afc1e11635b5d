import {
  columnsOf,
  countLabelColumns,
  findHeadedEnd,
  noteLastColumns,
  widthOf,
} from './deck-columns.js';
import { countDeckHeaderRows } from './deck-header.js';
import { areHeadings } from './headings.js';
import { mergeLetterCase } from './letter-case.js';
import { LIMITS } from './limits.js';
import { Refusal, type Interpretation, type Reading, type Remark, type Row } from './reading.js';
import { cite, filledColumns } from './row.js';
import type { Source } from './source.js';
import { givenHeaderRows, interpret, type Table, type TableOptions } from './table.js';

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

function deckContents(table: Table, options: DeckOptions): Interpretation<ListedCard> {
  // Brackets hold a card's symbols and nothing else.
  const isBracketed = table.syntax === 'json' || table.syntax === 'brackets';
  const rows = columnsOf(table.rows, 0);
  if (rows.length > LIMITS.cards) {
    throw new Refusal('too-many-cards', { found: rows.length, limit: LIMITS.cards });
  }

  const given = givenHeaderRows(table, options);
  const [only, second] = rows;
  if (given === undefined && only && !second && areHeadings(only.cells)) {
    throw new Refusal('header-only', cite(only));
  }
  const headerRows = given ?? countDeckHeaderRows(rows);
  const header = rows.slice(0, headerRows);
  const grid = table.rows.slice(headerRows);
  const noteColumns = options.noteColumns ?? (isBracketed ? 0 : undefined);
  const end =
    noteColumns === undefined
      ? findHeadedEnd(grid, table.rows[headerRows - 1])
      : Math.max(widthOf(grid) - noteColumns, 0);
  const body = columnsOf(grid, 0, end).filter(({ cells }) => cells.length > 0);
  requireSplit(body, table.syntax === 'space' && !options.separator);

  const labels = options.labelColumns ?? (isBracketed ? 0 : countLabelColumns(body, header.at(-1)));
  const cards = mergeLetterCase(columnsOf(body, labels));

  const notes: Remark[] = [];
  if (given === undefined) {
    for (const row of header) notes.push({ code: 'skipped-header', values: cite(row) });
  }
  if (noteColumns === undefined) {
    if (end) notes.push({ code: 'skipped-columns', values: { number: end } });
    else notes.push(...noteLastColumns(grid, labels));
  }
  if (options.labelColumns === undefined && labels > 0) {
    notes.push({ code: 'skipped-labels', values: {} });
  }
  const columns = filledColumns(grid).filter((number) => number <= (end ?? Infinity));
  return {
    items: cards.items.map(({ cells, line }) => ({ symbols: cells, line })),
    notes: [...notes, ...cards.notes],
    layout: { headerRows, columns: columns.slice(labels) },
  };
}

/** Reads a deck, one card a row. Whether the cards make a valid deck is for the caller to judge. */
export function readDeck(source: Source, options: DeckOptions = {}): Reading<ListedCard> {
  return interpret(source, options, 'deck', (table) => deckContents(table, options));
}
