import { delimitedRows } from './delimited.js';
import { jsonRows } from './json.js';
import { LIMITS, occursMoreThan } from './limits.js';
import { withoutMarkers } from './numbering.js';
import { Refusal } from './reading.js';
import { tidyRows, type Row } from './row.js';
import { findSeparator, SEPARATORS, type Separator } from './separator.js';

/** What the user has said about a file's layout. Whatever is left out is worked out, or asked for. */
export interface TableOptions {
  /** How many rows of titles and headers come first, not counting blank ones. */
  readonly headerRows?: number;
  readonly separator?: Separator;
}

/** The rows of a file that are not blank, and how they were written. */
export interface Table {
  readonly rows: readonly Row[];
  readonly syntax: Separator | 'json';
}

/** The first line by which Excel is told the separator. It may be quoted or padded once saved. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*$/im;

/** The lines around a block that was copied from a chat or from Markdown. */
const CODE_FENCE = /^```\w*$/gm;

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('not-utf8');
  }
}

function textOf(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.bytes) throw new Refusal('too-large', { limit: LIMITS.bytes / 1e6 });
  const text = decode(bytes);
  if (occursMoreThan(LIMITS.lines, /\r{0,2}\n|[\r\u0085\u2028\u2029]/g, text)) {
    throw new Refusal('too-many-lines', { limit: LIMITS.lines });
  }
  return text.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
}

function declaredSeparator(text: string): Separator | undefined {
  const character = SEPARATOR_LINE.exec(text.trimStart().split('\n', 1).join(''))?.[1];
  return (Object.keys(SEPARATORS) as Separator[]).find((name) => SEPARATORS[name] === character);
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

/** Reads any accepted syntax into rows. `wide` says that a row is expected to have several cells. */
export function readTable(bytes: Uint8Array, options: TableOptions, wide: boolean): Table {
  const text = textOf(bytes).replace(CODE_FENCE, '');
  if (/^\s*[[{]/.test(text)) return { rows: tidyRows(jsonRows(text)), syntax: 'json' };

  const declared = declaredSeparator(text);
  const body = withoutMarkers(declared ? text.replace(SEPARATOR_LINE, '') : text);
  const syntax = options.separator ?? declared ?? findSeparator(body, wide);
  const rows = NEEDS_PARSING.test(body) ? tidyRows(delimitedRows(body, syntax)) : plainRows(body);
  return { rows, syntax };
}
