import Papa from 'papaparse';
import { isGuarded } from './formula.js';
import { LIMITS } from './limits.js';
import { Refusal, type Row } from './reading.js';
import { SEPARATORS, type Separator } from './separator.js';
import { countLineEnds, lineAt } from './text.js';

/** An entry of nothing but quotation marks has each of them twice, and two more round it. */
const MOST_QUOTES = 2 * LIMITS.entryLength + 2;

/** Refuses too many cells, or one far too long, before the parser spends time and memory on them. */
function requireWithinLimits(text: string, delimiter: string): void {
  let [cells, start, quotes] = [0, 0, 0];
  let [isBlank, isQuoted] = [true, false];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    const isInQuotes = isQuoted && quotes % 2 === 1;
    if (!isInQuotes && (character === delimiter || character === '\n')) {
      if (character === delimiter && ++cells > LIMITS.cells) {
        throw new Refusal('too-many-cells', { limit: LIMITS.cells });
      }
      start = at + 1;
      quotes = 0;
      isBlank = true;
      isQuoted = false;
      continue;
    }
    if (character === '"') quotes++;
    if (isBlank) isQuoted = character === '"';
    isBlank &&= character === ' ';
    if (quotes > MOST_QUOTES || at - start > LIMITS.cellLength) {
      const line = lineAt(text, start);
      if (isInQuotes && quotes === 1) throw new Refusal('bad-quotes', { line });
      throw new Refusal('too-long', { line, limit: LIMITS.entryLength });
    }
  }
}

/** Copied cells and Quizlet's are not quoted, though one may start with a quotation: `"Hi," I said`. */
function quoteQuotations(text: string): string {
  const cell = /(?<=^|[\n\t])"[^"\t\n]+"[^"\t\n][^\t\n]*/g;
  return text.replace(cell, (found) => `"${found.replaceAll('"', '""')}"`);
}

/** People type `a, "b, c"`, but in CSV a quotation mark counts only at the very edge of a cell. */
function closeUpQuotes(text: string, delimiter: string): string {
  const padding = `[^\\S\\n${delimiter}]*`;
  const quoted = `(?:"[^"]*"){1,${LIMITS.entryLength + 1}}`;
  const cell = new RegExp(`(?<=^|[\\n${delimiter}])${padding}(${quoted})${padding}`, 'g');
  return text.includes('"') ? text.replace(cell, '$1') : text;
}

/** The rows of CSV and its relatives, from text whose lines end in `\n`. */
export function delimitedRows(text: string, separator: Separator): Row[] {
  const delimiter = SEPARATORS[separator];
  requireWithinLimits(text, delimiter);
  const closed = closeUpQuotes(text, delimiter);
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(separator === 'tab' ? quoteQuotations(closed) : closed, {
    delimiter,
    newline: '\n',
    step: ({ data, errors }) => {
      if (errors.length > 0) throw new Refusal('bad-quotes', { line });
      rows.push({ line, cells: data.map((cell) => (isGuarded(cell) ? cell.slice(1) : cell)) });
      line += data.reduce((sum, cell) => sum + countLineEnds(cell), 1);
    },
  });
  return rows;
}
