// Quizlet writes a tab or a comma after a term, and a line end or a semicolon after its definition.
// It quotes nothing, so a definition may hold any of the four.
import { LIMITS, occursMoreThan, SAMPLE_LENGTH } from './limits.js';
import { Refusal, type Row } from './reading.js';
import { SEPARATORS, type Separator } from './separator.js';
import { countLineEnds } from './text.js';

/** How a term ends. People type a space after a comma, and one between digits may be decimal. */
const TERM = { tab: /^[^\t\n]+\t./, comma: /^[^,\t\n"]+,(?:(?<!\d,)\S|[^\d\s])/ } as const;

/** The others may be the ends of definitions that hold semicolons. */
const LEAST_SHARE_OF_TERMS = 0.7;

function separatorAfterTerms(text: string): keyof typeof TERM | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH).trim();
  const [first, second] = sample.split('\n', 2).map((line) => line.split(';').length);
  if (first === second) return undefined;
  const records = sample.split(';').filter((record) => record.trim());
  return (['tab', 'comma'] as const).find((name) => {
    const terms = records.filter((record) => TERM[name].test(record));
    const isUsual = terms.length > 1 && terms.length >= LEAST_SHARE_OF_TERMS * records.length;
    return isUsual && terms[0] === records[0];
  });
}

/** The terms and definitions of an export with semicolons between rows, or else undefined. */
export function semicolonRows(text: string, given: Separator | undefined): Row[] | undefined {
  const separator = separatorAfterTerms(text);
  if (!separator || (given ?? separator) !== separator) return undefined;
  if (occursMoreThan(LIMITS.lines, /;/g, text)) {
    throw new Refusal('too-many-lines', { limit: LIMITS.lines });
  }
  let next = 1;
  return text.split(';').map((record) => {
    const line = next;
    next += countLineEnds(record);
    const end = record.indexOf(SEPARATORS[separator]);
    return { line, cells: end < 0 ? [record] : [record.slice(0, end), record.slice(end + 1)] };
  });
}
