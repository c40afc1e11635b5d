import Papa from 'papaparse';
import { isGuarded } from './formula.js';
import { LIMITS, occursMoreThan } from './limits.js';
import { Refusal } from './reading.js';
import type { Row } from './row.js';
import { SEPARATORS, type Separator } from './separator.js';

/** People type `a, "b, c"`, but in CSV a quotation mark counts only at the very edge of a cell. */
function closeUpQuotes(text: string, delimiter: string): string {
  const padding = `[^\\S\\n${delimiter}]*`;
  const quoted = `(?:"[^"]*"){1,${LIMITS.entryLength + 1}}`;
  const cell = new RegExp(`(?<=^|[\\n${delimiter}])${padding}(${quoted})${padding}`, 'g');
  return text.includes('"') ? text.replace(cell, '$1') : text;
}

const lineBreaks = (text: string): number =>
  text.includes('\n') ? text.split('\n').length - 1 : 0;

/** The rows of CSV and its relatives, from text whose lines end in `\n`. */
export function delimitedRows(text: string, separator: Separator): Row[] {
  const delimiter = SEPARATORS[separator];
  if (occursMoreThan(LIMITS.cells, new RegExp(`[${delimiter}]`, 'g'), text)) {
    throw new Refusal('too-many-cells', { limit: LIMITS.cells });
  }
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(closeUpQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    step: ({ data, errors }) => {
      if (errors.length > 0) throw new Refusal('bad-quotes', { line });
      rows.push({ line, cells: data.map((cell) => (isGuarded(cell) ? cell.slice(1) : cell)) });
      line += data.reduce((sum, cell) => sum + lineBreaks(cell), 1);
    },
  });
  return rows;
}
