import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  addPictures,
  type DeckSymbol,
  type FontLoader,
  type PictureFile,
  type Problem,
  type Warning,
} from '@sprout-arcade/dobble-print/maker';
import { codec } from '@sprout-arcade/dobble-print/node';
import { readList, readPairs } from '@sprout-arcade/lists';
import { InputError, systemReason } from '../failure.js';
import { showProgress } from '../output.js';
import { readUserFile } from '../user-file.js';
import type { PrintFlags } from './print-flags.js';

/** Tells the user of problems that the deck can do without. */
type Report = (problems: readonly Problem[], warnings?: readonly Warning[]) => void;

/** What each step of printing is given. */
export interface PrintContext {
  readonly fonts: FontLoader;
  readonly report: Report;
}

function filesIn(folder: string): PictureFile[] {
  try {
    return readdirSync(folder).flatMap((name) => {
      const path = join(folder, name);
      // A broken link is kept, to be named as unreadable.
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) return [];
      const arrayBuffer = async (): Promise<ArrayBuffer> =>
        new Uint8Array(await readFile(path)).buffer;
      return { name, size: stats?.size ?? 0, arrayBuffer };
    });
  } catch (error) {
    const reason = systemReason(error);
    throw reason ? new InputError(`cannot read the folder ${folder}: ${reason}.`) : error;
  }
}

async function picturesIn(folder: string, report: Report): Promise<DeckSymbol[]> {
  const { symbols, problems, warnings } = await addPictures([], filesIn(folder), codec, {
    onProgress: (done, total) => showProgress(`Reading picture ${done} of ${total}`),
  });
  report(problems, warnings);
  if (symbols.length === 0) {
    throw new InputError(`${folder} has no picture that can be used.`);
  }
  return symbols;
}

async function withWords(
  symbols: DeckSymbol[],
  words: string[],
  { fonts, report }: PrintContext,
): Promise<DeckSymbol[]> {
  if (words.length === 0) return symbols;
  const { addWords } = await import('@sprout-arcade/dobble-print/words');
  const added = await addWords(symbols, words, fonts);
  report(added.problems);
  return added.symbols;
}

async function readWords(path: string, flags: PrintFlags): Promise<string[]> {
  const advice: string[] = [];
  const entries = await readUserFile(path, (source) => {
    const reading = readList(source, flags);
    if (!reading.ok && readPairs(source, flags).ok)
      advice.push('For pairs, give it as --word-pairs.');
    return reading;
  }).catch((error: unknown) => {
    throw error instanceof InputError
      ? new InputError([error.message, ...advice].join(' '))
      : error;
  });
  return entries.map(({ text }) => text);
}

/** The user's own pictures, words and pairs. */
export async function readOwnSymbols(
  flags: PrintFlags,
  context: PrintContext,
): Promise<DeckSymbol[]> {
  const { pictures, words, wordPairs } = flags;
  if (words === '-' && wordPairs === '-') {
    throw new InputError('--words and --word-pairs cannot both read standard input.');
  }
  const texts = words === undefined ? [] : await readWords(words, flags);
  const pairs =
    wordPairs === undefined
      ? []
      : await readUserFile(wordPairs, (source) => readPairs(source, flags));
  const drawn = pictures === undefined ? [] : await picturesIn(pictures, context.report);
  const symbols = await withWords(drawn, texts, context);
  if (pairs.length === 0) return symbols;

  const { addPairs } = await import('@sprout-arcade/dobble-print/words');
  const sides = pairs.map(({ first, second }) => [first, second] as const);
  const added = await addPairs(symbols, sides, context.fonts);
  context.report(added.problems);
  return added.symbols;
}

/** The symbols with each picture's name set in type beside it. */
export function withPairs(
  symbols: readonly DeckSymbol[],
  context: PrintContext,
): Promise<DeckSymbol[]> {
  const unpaired = symbols.filter(({ picture, word }) => picture && !word).map(({ name }) => name);
  return withWords([...symbols], unpaired, context);
}
