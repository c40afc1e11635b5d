import { headsEntries } from './headings.js';
import { countListHeaderRows, noteKeptFirst } from './list-header.js';
import { countsUp } from './numbering.js';
import { attempt, Refusal, type Contents, type Reading, type Remark } from './reading.js';
import { cite, filled, type Row } from './row.js';
import { readTable, type TableOptions } from './table.js';

/** One word or symbol, and its line in the file, from 1. */
export interface Entry {
  readonly text: string;
  readonly line: number;
}

/** What the user has said about a list's layout. */
export interface ListOptions extends TableOptions {
  /** The column that holds the entries, from 1, or every cell. */
  readonly column?: number | 'all';
}

/** In a table, the one column that is headed as entries, or the only one beside row numbers. */
function findColumn(rows: readonly Row[], header: Row | undefined): number | 'all' {
  const wide = rows.find((row) => row.cells.length > 1 && filled(row).length > 1);
  if (!wide || rows.length === 1) return 'all';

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

function listContents(bytes: Uint8Array, options: ListOptions): Contents<Entry> {
  const { rows, syntax } = readTable(bytes, options, false);
  const given = options.headerRows ?? (syntax === 'json' ? 0 : undefined);
  const headerRows = given ?? countListHeaderRows(rows);
  const [header, body] = [rows.slice(0, headerRows), rows.slice(headerRows)];
  if (body.length === 0) throw new Refusal('empty');

  const column = options.column ?? findColumn(body, header.at(-1));
  const items: Entry[] = [];
  for (const { cells, line } of body) {
    for (const text of column === 'all' ? cells : cells.slice(column - 1, column)) {
      if (text !== '') items.push({ text, line });
    }
  }
  const [first, second] = items;
  if (!first) throw new Refusal('empty-column', { number: column });
  if (!second && first.text.includes(' ') && syntax !== 'json' && !options.separator) {
    throw new Refusal('maybe-spaces', { line: first.line });
  }

  const notes: Remark[] = [];
  if (given === undefined) {
    if (headerRows === 0) notes.push(...noteKeptFirst(rows));
    for (const row of header) notes.push({ code: 'skipped-header', values: cite(row) });
  }
  if (options.column === undefined && column !== 'all') {
    notes.push({ code: 'chose-column', values: { number: column } });
  }
  return { items, notes };
}

/** Reads a list of words or symbols. Letter case and repeats are kept, for the caller to judge. */
export function readList(bytes: Uint8Array, options: ListOptions = {}): Reading<Entry> {
  return attempt(() => listContents(bytes, options));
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
export function readSymbols(bytes: Uint8Array, options: ListOptions = {}): Reading<Entry> {
  return attempt(() => {
    const contents = listContents(bytes, options);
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
