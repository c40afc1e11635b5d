import { readList, type Entry, type ListOptions } from '@sprout-arcade/lists';
import { lettersOf } from '@sprout-arcade/wordle-core';
import { InputError } from '../failure.js';
import { fileName, note, readUserFile } from '../user-file.js';

/** A user's list, whose entries may not all be words. */
export interface WordFile {
  readonly path: string;
  readonly entries: readonly Entry[];
}

/** The fewest and the most letters that a word may have. */
type Lengths = readonly [shortest: number, longest: number];

/** How many faults one message lists, so that they can be mended in one go. */
const MOST_NAMED = 5;

/** The first character that cannot be part of a word, in any alphabet. */
export function strayIn(text: string): string | undefined {
  return /^\p{M}|[^\p{L}\p{M}]/u.exec(text)?.[0];
}

function faultIn(text: string, [shortest, longest]: Lengths): string | undefined {
  // Counting letters is slow beside a quick proof, and plain English needs none of it.
  const isPlain = /^[A-Za-z]+$/.test(text);
  const stray = isPlain ? undefined : strayIn(text);
  if (stray !== undefined) return `holds "${stray}", not a letter`;
  const { length } = isPlain ? text : lettersOf(text);
  if (length >= shortest && length <= longest) return undefined;
  return `has ${length} ${length === 1 ? 'letter' : 'letters'}`;
}

/** The entries that are words, and what is wrong with the first few that are not. */
function partitionWords(
  { path, entries }: WordFile,
  lengths: Lengths,
): [words: string[], complaint?: string] {
  const words: string[] = [];
  const named: string[] = [];
  for (const { text, line } of entries) {
    const fault = faultIn(text, lengths);
    if (fault === undefined) words.push(text);
    else if (named.length < MOST_NAMED) named.push(`"${text}" on line ${line} ${fault}`);
  }
  if (named.length === 0) return [words];
  const others = entries.length - words.length - named.length;
  const rest = others > 0 ? ` (and ${others} more will not do)` : '';
  return [words, `${fileName(path)}: ${named.join('; ')}${rest}`];
}

/** Reads a list from a file, or from standard input for `-`. */
export async function readWordFile(path: string, options: ListOptions): Promise<WordFile> {
  return { path, entries: await readUserFile(path, (bytes) => readList(bytes, options)) };
}

/** Every entry. One that is no word of these lengths is refused, with `remedy` as the advice. */
export function requireWords(file: WordFile, lengths: Lengths, remedy: string): string[] {
  const [words, complaint] = partitionWords(file, lengths);
  if (complaint) throw new InputError(`${complaint}. ${remedy}`);
  return words;
}

/** The words of these lengths. Others only get a note, since the file may be a whole dictionary. */
export function selectWords(file: WordFile, lengths: Lengths): string[] {
  const [words, complaint] = partitionWords(file, lengths);
  const size = `${[...new Set(lengths)].join(' to ')} letters`;
  if (words.length === 0) throw new InputError(`${fileName(file.path)} has no word of ${size}.`);
  if (complaint) note(`${complaint}. Only words of ${size} are used: ${words.length} in all.`);
  return words;
}
