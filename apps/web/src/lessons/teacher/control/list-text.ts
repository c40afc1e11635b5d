// A teacher's list as text, and as words.
import type { Entry } from '@sprout-arcade/lessons';
import { readList, readPairs, type Pair, type Reading } from '@sprout-arcade/lists';
import { contentsOf, type ListSource } from '../../../lists/list-source.js';
import type { StoredList } from '../storage/formats.js';

/** What people type between a word and its clue, which no spreadsheet writes: `cat - chat`. */
const TYPED_SEPARATOR = /^( *[^\s,;|][^\t,;|]{0,60}?)(?: +[-–—] +| *[=：] *|: +)(?=\S)/u;

/** A line's first comma outside quotation marks, if it has the space after it that people type. */
const FIRST_COMMA = /^( *"[^"]*"|[^",;|]+), +/;

/** Whether a line ends in one clue or a phrase, and not in a row of single words. */
function endsInClue(line: string): boolean {
  const cells = line.replace(FIRST_COMMA, '').split(',');
  return cells.length === 1 || cells.some((cell) => cell.trim().includes(' '));
}

/** The mark that ends the word in most lines, where the reader would not find it unaided. */
function findMark(text: string, lines: readonly string[]): RegExp | undefined {
  const filled = lines.filter((line) => line.trim());
  const isUsual = (test: (line: string) => boolean): boolean =>
    2 * filled.filter(test).length > filled.length;
  if (isUsual((line) => TYPED_SEPARATOR.test(line))) return TYPED_SEPARATOR;
  const isTyped = filled.every((line) => !/[,;|]/.test(line) || FIRST_COMMA.test(line));
  if (filled.length === 1 || !isTyped || !isUsual(endsInClue)) return undefined;
  // The commas of a clue look like more columns.
  const table = readPairs(new TextEncoder().encode(text), {
    secondIsOptional: true,
    headerRows: 0,
  });
  return !table.ok && table.problem.code === 'many-sides' ? FIRST_COMMA : undefined;
}

/** A typed list, with a tab in place of the mark between each word and its clue. */
function withTabs(source: ListSource): ListSource {
  const { text, file, options } = source;
  if (file || options.separator || text.includes('\t')) return source;
  const lines = text.split(/\r\n?|\n/);
  const mark = findMark(text, lines);
  if (!mark) return source;
  return {
    text: lines.map((line) => line.replace(mark, '$1\t')).join('\n'),
    options: { ...options, separator: 'tab', loneLines: options.loneLines ?? 'keep' },
  };
}

/** Reads words with any clues. One row of several cells is a row of words. Null if there is nothing. */
export function readWords(given: ListSource): Reading<Pair> | null {
  const source = withTabs(given);
  const contents = contentsOf(source);
  if (!contents) return null;
  const pairs = readPairs(contents, { ...source.options, secondIsOptional: true });
  if (pairs.ok || pairs.problem.code !== 'many-sides' || pairs.rows.length > 1) return pairs;
  const row = readList(contents, source.options);
  if (!row.ok) return row;
  const items = row.items.map(({ text, line }) => ({ first: text, second: '', line }));
  // There are no columns to choose between, so the table is not offered.
  return { ...row, items, rows: [], fixedRows: 0 };
}

/** The words that were read, if any were. */
export function entriesOf(reading: Reading<Pair> | null): Entry[] {
  return reading?.ok
    ? reading.items.map(({ first, second }) => ({ word: first, clue: second }))
    : [];
}

/** Text that could be taken for a separator, a bullet, a number of a line, or JSON. */
const NEEDS_QUOTES = /[,;|"]|^[[{•`#]|^\S*\d[.):] |^(card |sep=)/i;

const quoted = (cell: string): string =>
  NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** Words as text to edit, with only as many options as it takes to read them back the same. */
export function writeWords(words: readonly Entry[]): Pick<StoredList, 'text' | 'options'> {
  const text = words
    .map(({ word, clue }) => (clue === '' ? [word] : [word, clue]).map(quoted).join(', '))
    .join('\n');
  const plain = { headerRows: 0, separator: 'comma', loneLines: 'keep' } as const;
  const readsBack = (options: StoredList['options']): boolean =>
    JSON.stringify(entriesOf(readWords({ text, options }))) === JSON.stringify(words);
  const options = [{}, { headerRows: 0 }, plain].find(readsBack);
  return { text, options: options ?? { ...plain, pairColumns: [1, 2] } };
}
