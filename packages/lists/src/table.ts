import { readAnki } from './anki.js';
import { readBrackets } from './brackets.js';
import { requireNoCode, requireNoComment } from './code.js';
import { delimitedRows } from './delimited.js';
import { jsonRows } from './json.js';
import { LIMITS } from './limits.js';
import { withoutIndexes, withoutMarkers } from './numbering.js';
import { semicolonRows } from './quizlet.js';
import { Refusal, type Interpretation, type Reading, type Remark, type Row } from './reading.js';
import { tidyRows } from './row.js';
import { findSeparator, separatorNamed, withPlainCommas, type Separator } from './separator.js';
import { sheetRows, type Source } from './source.js';
import { textOf } from './text.js';

/** What the user has said about a file's layout. Whatever is left out is worked out, or asked for. */
export interface TableOptions {
  /** How many rows of titles and headers come first, not counting blank ones. */
  readonly headerRows?: number;
  readonly separator?: Separator;
  /** A label of the Encoding Standard, such as `windows-1252`, for text with no byte-order mark. */
  readonly encoding?: string;
  /** The name or number of a workbook's sheet. */
  readonly sheet?: string;
}

/** The rows of a file that are not blank, and how they were written. */
export interface Table {
  readonly rows: readonly Row[];
  readonly syntax: Separator | 'json' | 'workbook' | 'anki' | 'semicolon-rows' | 'brackets';
  /** How many rows at the top are no data, where the syntax itself says so. */
  readonly headerRows?: number;
  readonly notes?: readonly Remark[];
}

/** How many header rows there are by the user's word or the syntax, or undefined if neither says. */
export function givenHeaderRows(table: Table, { headerRows }: TableOptions): number | undefined {
  return table.headerRows === undefined ? headerRows : Math.max(table.headerRows, headerRows ?? 0);
}

/** The first line by which Excel is told the separator. It may be quoted or padded once saved. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/im;

/** The lines around a block that was copied from a chat or from Markdown. */
const CODE_FENCE = /^```\w*$/gm;

function declaredSeparator(text: string): Separator | undefined {
  return separatorNamed(SEPARATOR_LINE.exec(text.trimStart().split('\n', 1).join(''))?.[1]);
}

/** Matches any text that is not just short, plain words, one a line. */
const NEEDS_PARSING = new RegExp(`[^A-Za-z\\n]|^.{${LIMITS.entryLength + 1}}`, 'm');

/** A dictionary's thousands of plain words need no parsing or tidying, and are read far sooner without. */
function plainRows(text: string): Row[] {
  const rows: Row[] = [];
  text.split('\n').forEach((word, index) => {
    if (word !== '') rows.push({ line: index + 1, cells: [word] });
  });
  return rows;
}

function bracketTable(text: string): Table | undefined {
  const deck = readBrackets(text);
  return deck && { ...deck, syntax: 'brackets' };
}

/** Reads text that starts with a bracket. It is undefined if the user says that it has cells. */
function jsonTable(text: string, options: TableOptions, wide: boolean): Table | undefined {
  try {
    return { rows: jsonRows(text), syntax: 'json', headerRows: 0 };
  } catch (error) {
    const code = error instanceof Refusal && error.problem.code;
    if (code !== 'bad-json' && code !== 'json-shape') throw error;
    const deck = wide ? bracketTable(text) : undefined;
    if (deck) return deck;
    if (code === 'json-shape') throw error;
    if (options.separator && !/^\s*[[{]\s*["'[]/.test(text)) return undefined;
    requireNoComment(text);
    throw error;
  }
}

/** The table of a text in any syntax that announces itself, with its cells not yet tidied. */
function explicitTable(text: string, options: TableOptions, wide: boolean): Table | undefined {
  const anki = readAnki(text, options.separator);
  if (anki) return { ...anki, syntax: 'anki' };
  if (/^\s*[[{]/.test(text)) return jsonTable(text, options, wide);
  if (wide) return bracketTable(text);
  const rows = semicolonRows(text, options.separator);
  return rows && { rows, syntax: 'semicolon-rows', headerRows: 0 };
}

/** What a file is read as. Each row of a deck is a card: it has several cells, and all are used. */
type Kind = 'list' | 'pairs' | 'deck';

function readTable(source: Source, options: TableOptions, kind: Kind): Table {
  const wide = kind === 'deck';
  if ('sheets' in source) {
    return { rows: tidyRows(sheetRows(source, options.sheet), wide), syntax: 'workbook' };
  }
  const unfenced = textOf(source, options.encoding).replace(CODE_FENCE, '');
  const text = wide ? withoutIndexes(unfenced) : unfenced;
  const declared = declaredSeparator(text);
  const explicit = declared ? undefined : explicitTable(text, options, wide);
  if (explicit) return { ...explicit, rows: tidyRows(explicit.rows, wide) };
  if (!options.separator && !declared) requireNoCode(text);

  const unmarked = withoutMarkers(declared ? text.replace(SEPARATOR_LINE, '') : text);
  const mayHaveCommas = (options.separator ?? declared ?? 'comma') === 'comma';
  const body = mayHaveCommas ? withPlainCommas(unmarked, kind !== 'list') : unmarked;
  const syntax = options.separator ?? declared ?? findSeparator(body, wide);
  if (!NEEDS_PARSING.test(body)) return { rows: plainRows(body), syntax };
  return { rows: tidyRows(delimitedRows(body, syntax), wide), syntax };
}

/** Reads any accepted syntax into a table for `read`, and returns a refusal rather than throwing it. */
export function interpret<Item>(
  source: Source,
  options: TableOptions,
  kind: Kind,
  read: (table: Table) => Interpretation<Item>,
): Reading<Item> {
  let rows: readonly Row[] = [];
  let fixedRows = 0;
  try {
    const table = readTable(source, options, kind);
    rows = table.rows;
    fixedRows = table.headerRows ?? 0;
    const found = read(table);
    return { ok: true, rows, fixedRows, ...found, notes: [...(table.notes ?? []), ...found.notes] };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, rows, fixedRows, problem: error.problem };
    throw error;
  }
}
