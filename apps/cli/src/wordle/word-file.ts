import { readList, type Entry, type ListOptions } from '@sprout-arcade/lists';
import { findStray, foldLetters, type LetterRules } from '@sprout-arcade/wordle-core';
import { InputError } from '../failure.js';
import { fileName, note, readUserFile } from '../user-file.js';

/** The flags of a command that reads word lists. */
export interface WordFileFlags extends ListOptions {
  /** Whether to go on without the entries that are not words. */
  readonly skipInvalid?: boolean;
}

/** A user's list, whose entries may not all be words. */
export interface WordFile {
  readonly path: string;
  readonly entries: readonly Entry[];
  readonly rules: LetterRules;
  readonly skipInvalid?: boolean;
}

/** The fewest and the most letters that a word may have. */
type Lengths = readonly [shortest: number, longest: number];

/** How many faults one message lists, so that they can be mended in one go. */
const MOST_NAMED = 5;

/** Entries that are skipped on request are all named, unless they are more than a few. */
const MOST_SKIPPED_NAMED = 100;

function faultIn(
  text: string,
  [shortest, longest]: Lengths,
  rules: LetterRules,
): string | undefined {
  // Counting letters is slow beside a quick proof, and plain English needs none of it.
  const isPlain = /^[A-Za-z]+$/.test(text);
  const stray = isPlain ? undefined : findStray(text);
  if (stray !== undefined) return `holds "${stray}", not a letter`;
  const { length } = isPlain ? text : foldLetters(text, rules);
  if (length >= shortest && length <= longest) return undefined;
  return `has ${length} ${length === 1 ? 'letter' : 'letters'}`;
}

/** The entries that are words, and what is wrong with the first few that are not. */
function partitionWords(
  { path, entries, rules, skipInvalid }: WordFile,
  lengths: Lengths,
): [words: string[], complaint?: string] {
  const words: string[] = [];
  const named: string[] = [];
  const most = skipInvalid ? MOST_SKIPPED_NAMED : MOST_NAMED;
  for (const { text, line } of entries) {
    const fault = faultIn(text, lengths, rules);
    if (fault === undefined) words.push(text);
    else if (named.length < most) named.push(`"${text}" on line ${line} ${fault}`);
  }
  if (named.length === 0) return [words];
  const others = entries.length - words.length - named.length;
  const rest = others > 0 ? ` (and ${others} more will not do)` : '';
  return [words, `${fileName(path)}: ${named.join('; ')}${rest}`];
}

/** Reads a list from a file, or from standard input for `-`. */
export async function readWordFile(
  path: string,
  options: WordFileFlags,
  rules: LetterRules,
): Promise<WordFile> {
  return {
    path,
    rules,
    skipInvalid: options.skipInvalid,
    entries: await readUserFile(path, (source) => readList(source, options)),
  };
}

/** Reads the guesses that are allowed besides the answers. There may be none. */
export function readGuessFile(
  path: string,
  options: WordFileFlags,
  rules: LetterRules,
): Promise<WordFile> {
  return readWordFile(path, { ...options, mayBeEmpty: true }, rules);
}

/** Every entry. One that is no word of these lengths is refused, or skipped if that was asked. */
export function requireWords(file: WordFile, lengths: Lengths, rule: string): string[] {
  const [words, complaint] = partitionWords(file, lengths);
  if (!complaint) return words;
  if (words.length === 0) throw new InputError(`${complaint}. ${rule}`);
  if (!file.skipInvalid) {
    throw new InputError(
      `${complaint}. ${rule} Mend the list, or add --skip-invalid to use the rest.`,
    );
  }
  note(`${complaint}. Skipped: ${file.entries.length - words.length}. Used: ${words.length}.`);
  return words;
}

/** Every entry, if all have the length of the first. */
export function requireOneLength(file: WordFile, length: number): string[] {
  const [words, complaint] = partitionWords(file, [length, length]);
  if (!complaint) return words;
  throw new InputError(
    `${complaint}. The first word has ${length}. Choose one length with --length.`,
  );
}

/** The words of these lengths. Others only get a note, since the file may be a whole dictionary. */
export function selectWords(file: WordFile, lengths: Lengths): string[] {
  const [words, complaint] = partitionWords(file, lengths);
  const size = `${[...new Set(lengths)].join(' to ')} letters`;
  if (complaint && words.length === 0)
    throw new InputError(`${fileName(file.path)} has no word of ${size}.`);
  if (complaint) note(`${complaint}. Only words of ${size} are used: ${words.length} in all.`);
  return words;
}
