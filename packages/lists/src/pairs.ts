import { headsEntries, headsMeanings } from './headings.js';
import { refuseEmpty, splitHeader } from './list-header.js';
import { settleLoneLines, type LoneLines } from './lone-lines.js';
import { countsUp } from './numbering.js';
import { Refusal, type Interpretation, type Reading, type Remark, type Row } from './reading.js';
import { cite, filled, filledColumns, requireShort } from './row.js';
import type { Source } from './source.js';
import { interpret, type Table, type TableOptions } from './table.js';

/** A word and what goes with it, such as its translation or clue, and its line in the file. */
export interface Pair {
  readonly first: string;
  /** Empty only if `secondIsOptional`. */
  readonly second: string;
  readonly line: number;
}

/** What the user has said about the layout of pairs, and what the caller needs of them. */
export interface PairOptions extends TableOptions {
  /** The column of each side, from 1. */
  readonly pairColumns?: readonly [first: number, second?: number];
  readonly loneLines?: LoneLines;
  /** Whether a row may have only its first side, as a word may have no clue. */
  readonly secondIsOptional?: boolean;
}

type Columns = NonNullable<PairOptions['pairColumns']>;

/** The two columns that are headed as a pair's, or the only ones beside any row numbers. */
function findColumns(rows: readonly Row[], header: Row | undefined, fewest: number): Columns {
  const headed = (test: (cell: string) => boolean): number[] =>
    header?.cells.flatMap((cell, at) => (test(cell) ? at + 1 : [])) ?? [];
  const [words, meanings] = [headed(headsEntries), headed(headsMeanings)];
  if (words[0] && words.length === 1 && meanings.length === 1) return [words[0], meanings[0]];

  const all = filledColumns(rows);
  // Where both sides are needed, "1, one" is a pair and not a numbered word.
  const isNumbered = all.length > fewest && countsUp(rows.map((row) => filled(row)[0]));
  const [first = 1, second, third] = all.slice(isNumbered ? 1 : 0);
  if (third === undefined) return [first, second];
  const widest = rows.find(({ cells }) => cells[third - 1]);
  throw new Refusal('many-sides', { line: widest?.line ?? 1 });
}

function pairContents(table: Table, options: PairOptions): Interpretation<Pair> {
  const parts = splitHeader(table, options);
  if (parts.body.length === 0) throw refuseEmpty(parts);
  const needsTwo = !options.secondIsOptional;
  const body = settleLoneLines(table, parts, options.loneLines, needsTwo);
  const [left, right] =
    options.pairColumns ?? findColumns(body.items, parts.header.at(-1), needsTwo ? 2 : 1);
  if (needsTwo && (right === undefined || right === left)) throw new Refusal('one-side');

  const items: Pair[] = [];
  for (const { cells, line } of body.items) {
    const [first = '', second = ''] = [cells[left - 1], right ? cells[right - 1] : ''];
    if (first === '' && second === '') continue;
    if (first === '' || (second === '' && needsTwo)) {
      const { text } = cite({ line, cells: [first, second] });
      throw new Refusal('half-pair', { line, text, number: first === '' ? left : (right ?? left) });
    }
    items.push({ first: requireShort(first, line), second: requireShort(second, line), line });
  }
  if (items.length === 0) throw new Refusal('empty-column', { number: left });

  const notes: Remark[] = [...parts.notes, ...body.notes];
  const columns = right ? [left, right] : [left];
  if (
    !options.pairColumns &&
    filledColumns(body.items).some((number) => !columns.includes(number))
  ) {
    notes.push({ code: 'chose-columns', values: { numbers: columns.join(',') } });
  }
  return { items, notes, layout: { headerRows: parts.header.length, columns } };
}

/** Reads one pair a row. Letter case and repeats are kept, for the caller to judge. */
export function readPairs(source: Source, options: PairOptions = {}): Reading<Pair> {
  return interpret(source, options, 'pairs', (table) => pairContents(table, options));
}
