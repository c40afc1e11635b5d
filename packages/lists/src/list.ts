import { areHeadings, headsEntries } from './headings.js';
import { refuseEmpty, splitHeader } from './list-header.js';
import { settleLoneLines, type LoneLines } from './lone-lines.js';
import { countsUp } from './numbering.js';
import { Refusal, type Interpretation, type Reading, type Remark, type Row } from './reading.js';
import { cite, filled, filledColumns, requireShort } from './row.js';
import { SEPARATORS } from './separator.js';
import type { Source } from './source.js';
import { interpret, type Table, type TableOptions } from './table.js';

/** One word or symbol, and its line in the file, from 1. */
export interface Entry {
  readonly text: string;
  readonly line: number;
}

/** What the user has said about a list's layout. */
export interface ListOptions extends TableOptions {
  /** The column that holds the entries, from 1, or every cell. */
  readonly column?: number | 'all';
  readonly loneLines?: LoneLines;
  /** Whether a list with no entries is fine, as one of further guesses is. */
  readonly mayBeEmpty?: boolean;
}

/** In a table, the one column that is headed as entries, or the only one beside row numbers. */
function findColumn(rows: readonly Row[], header: Row | undefined): number | 'all' {
  const isHeaded = header !== undefined && areHeadings(filled(header));
  const wide = rows.find((row) => row.cells.length > 1 && filled(row).length > 1);
  if (!wide || (rows.length === 1 && !isHeaded)) return 'all';

  const headed = header?.cells.flatMap((cell, at) => (headsEntries(cell) ? at + 1 : [])) ?? [];
  if (headed[0] && headed.length === 1) return headed[0];
  // Digits on both sides may be one number with a decimal comma.
  const isNumbered =
    countsUp(rows.map(({ cells }) => cells[0])) &&
    rows.every(({ cells }) => !cells.slice(2).some(Boolean)) &&
    rows.some(({ cells }) => /\D/.test(cells[1] ?? ''));
  if (isNumbered) return 2;
  throw new Refusal('many-columns', { line: wide.line });
}

function listContents(table: Table, options: ListOptions): Interpretation<Entry> {
  const { syntax } = table;
  const parts = splitHeader(table, options);
  const { header, notes } = parts;
  const headerRows = header.length;
  const [top] = parts.body;
  if (!top && options.mayBeEmpty) return { items: [], notes, layout: { headerRows, columns: [] } };
  if (!top) throw refuseEmpty(parts);
  if (syntax === 'semicolon-rows' && options.column === undefined) {
    throw new Refusal('maybe-pairs', cite(top));
  }

  const column = options.column ?? findColumn(parts.body, header.at(-1));
  const body = settleLoneLines(table, parts, options.loneLines, false);
  const items: Entry[] = [];
  for (const { cells, line } of body.items) {
    for (const text of column === 'all' ? cells : cells.slice(column - 1, column)) {
      if (text !== '') items.push({ text: requireShort(text, line), line });
    }
  }
  const [first, second] = items;
  if (!first) throw new Refusal('empty-column', { number: column });
  const isTyped = syntax in SEPARATORS && !options.separator;
  if (!second && first.text.includes(' ') && isTyped) {
    throw new Refusal('maybe-spaces', { line: first.line });
  }

  if (options.column === undefined && column !== 'all') {
    notes.push({ code: 'chose-column', values: { number: column } });
  }
  const columns = column === 'all' ? filledColumns(body.items) : [column];
  return { items, notes: [...notes, ...body.notes], layout: { headerRows, columns } };
}

/** Reads a list of words or symbols. Letter case and repeats are kept, for the caller to judge. */
export function readList(source: Source, options: ListOptions = {}): Reading<Entry> {
  return interpret(source, options, 'list', (table) => listContents(table, options));
}

/** "Cat" and "cat" may be a slip, and "A" and "a" may be meant, so the first such pair is noted. */
function noteLookAlike(entries: readonly Entry[]): Remark[] {
  const seen = new Map<string, string>();
  for (const { text, line } of entries) {
    const other = seen.get(text.toLowerCase());
    if (other) return [{ code: 'look-alike', values: { text, line, other } }];
    seen.set(text.toLowerCase(), text);
  }
  return [];
}

/** Reads a list as `readList` does, but refuses one that has an entry twice. */
export function readSymbols(source: Source, options: ListOptions = {}): Reading<Entry> {
  return interpret(source, options, 'list', (table) => {
    const contents = listContents(table, options);
    const lines = new Map<string, number>();
    for (const { text, line } of contents.items) {
      const first = lines.get(text);
      if (first === line) throw new Refusal('repeated-in-line', { text, line });
      if (first) throw new Refusal('repeated', { text, first, line });
      lines.set(text, line);
    }
    return { ...contents, notes: [...contents.notes, ...noteLookAlike(contents.items)] };
  });
}
