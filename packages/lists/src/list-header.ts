import { areHeadings, headsEntries, headsLabels, MAX_HEADER_ROWS, namesTopic } from './headings.js';
import { cite, filled } from './row.js';
import { Refusal, type Remark, type Row } from './reading.js';
import { givenHeaderRows, type Table, type TableOptions } from './table.js';

/** Worded as a title is: "Animals:", "# Week 3", "Spelling words", or the rule under one. */
const TITLE = /.:$|^(?:#+|\/\/) |^[-=_]{3,}$|\b(?:list|words|symbols|vocabulary)\b/i;

/** Written as a title could be: with a capital, or in a script that has none. */
const CAPITALISED = /^(?:\p{Lu}\p{Ll}|\p{Lo})/u;

const isAllCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

const wordCount = (text: string): number => text.split(' ').length;

/** Whether a row is unlike every row below it, in a way that titles and headers often are. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...beside] = filled(row);
  const [next, last] = [below[0], below.at(-1)];
  if (!next || !last) return false;
  const entries = below.flatMap(filled);
  const only = (test: (entry: string) => boolean): boolean => test(text) && !entries.some(test);

  if (only(headsEntries) || only(namesTopic) || only((entry) => TITLE.test(entry))) return true;
  if (entries.length < 3) return false;
  const isSetApart = next.line > row.line + 1 && last.line - next.line === below.length - 1;
  const extraWords = isSetApart ? 1 : 2;
  return (
    only(isAllCapitals) ||
    (isSetApart && CAPITALISED.test(text)) ||
    (beside.length === 0 && below.every((other) => filled(other).length > 1)) ||
    entries.every((entry) => wordCount(text) >= wordCount(entry) + extraWords) ||
    (/^\p{Lu}/u.test(text) && entries.every((entry) => /^[\p{Ll}\d]/u.test(entry)))
  );
}

/** A row of more cells than this, with nothing under it, is a list. */
const MOST_LONE_HEADINGS = 4;

function isEmptyTable(cells: readonly string[]): boolean {
  return (
    cells.length <= MOST_LONE_HEADINGS &&
    headsEntries(cells[0] ?? '') &&
    cells.every((cell) => CAPITALISED.test(cell))
  );
}

/** Whether a row heads several columns, with the usual names for them. */
function headsTable(row: Row, below: readonly Row[], isAlone: boolean): boolean {
  const cells = filled(row);
  if (areHeadings(cells)) return !below.slice(0, 2).some((other) => areHeadings(filled(other)));
  // With nothing under it, "Word, Sentence, Page" is a header by its capitals, and "Word" is too.
  if (isAlone) return isEmptyTable(cells);
  return (
    cells.length > 1 &&
    below.length > 1 &&
    below.some((other) => filled(other).length > 1) &&
    (cells.some(headsEntries) || headsLabels(cells[0] ?? '')) &&
    below.slice(0, 2).every((other) => !other.cells.some(headsEntries))
  );
}

/** Enough rows to show what a list's entries are like. */
const SAMPLE_ROWS = 200;

/**
 * How many rows at the top of a list are titles and headers. Any text could be an entry, so only a
 * table's header is taken on trust: if a row merely looks like a title, the user is asked about it.
 */
function countListHeaderRows(rows: readonly Row[]): number {
  const top = rows.slice(0, MAX_HEADER_ROWS);
  const below = (at: number): Row[] => rows.slice(at + 1, SAMPLE_ROWS);
  const header = top.findIndex((row, at) => headsTable(row, below(at), rows.length === 1));
  if (header >= 0 && top.slice(0, header).every((row) => filled(row).length === 1)) {
    return header + 1;
  }

  // The longest run of rows at the top that all stand out from what follows the run.
  const last = top.findLastIndex(
    (_, end) =>
      2 * end < rows.length - 1 && top.slice(0, end + 1).every((row) => standsOut(row, below(end))),
  );
  const doubtful = top[last];
  if (doubtful) throw new Refusal('maybe-header', { ...cite(doubtful), rows: last + 1 });
  return 0;
}

/** Nothing tells "Robins" above "Ada" and "Ben" from a name, so the user is told that it was kept. */
function noteKeptFirst([first, ...rest]: readonly Row[]): Remark[] {
  if (!first || rest.length < 2 || filled(first).length > 1) return [];
  const values = cite(first);
  // In a script without capitals, only its length can set a title apart.
  const isLongest = rest
    .slice(0, SAMPLE_ROWS)
    .flatMap(filled)
    .every(
      (entry) => wordCount(values.text) > wordCount(entry) || values.text.length > 2 * entry.length,
    );
  const mayBeTitle = CAPITALISED.test(values.text) && (isLongest || /^\p{Lu}/u.test(values.text));
  return mayBeTitle ? [{ code: 'kept-first', values }] : [];
}

/** Anki writes every field of a note and no headings, so a row that differs may have been typed in. */
function requireNoTitle(rows: readonly Row[], settings: number): void {
  const [first, ...rest] = rows.slice(settings, SAMPLE_ROWS);
  if (!first || rest.length === 0) return;
  const isAlone = first.cells.length === 1 && rest.every((row) => filled(row).length > 1);
  if (isAlone || areHeadings(filled(first))) {
    throw new Refusal('maybe-header', { ...cite(first), rows: settings + 1 });
  }
}

/** The rows of a list or of pairs, divided where the entries start. */
export interface Parts {
  readonly header: readonly Row[];
  readonly body: readonly Row[];
  readonly notes: Remark[];
}

/** Divides a table after its titles and headers, and notes whatever was assumed about them. */
export function splitHeader(table: Table, options: TableOptions): Parts {
  const { rows } = table;
  const given = givenHeaderRows(table, options);
  const count = given ?? countListHeaderRows(rows);
  if (table.syntax === 'anki' && options.headerRows === undefined) requireNoTitle(rows, count);
  const [header, body] = [rows.slice(0, count), rows.slice(count)];
  if (given !== undefined) return { header, body, notes: [] };
  const skipped = header.map((row): Remark => ({ code: 'skipped-header', values: cite(row) }));
  return { header, body, notes: count === 0 ? noteKeptFirst(rows) : skipped };
}

/** The refusal of a table that has nothing under its header, which it names if that was assumed. */
export function refuseEmpty({ notes }: Parts): Refusal {
  const skipped = notes.at(-1);
  return skipped ? new Refusal('header-only', skipped.values) : new Refusal('empty');
}
