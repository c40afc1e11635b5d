import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadPictureSet, PICTURE_SET_SIZES } from '@sprout-arcade/dobble-print';
import {
  addPictures,
  builtInSymbols,
  type DeckSymbol,
  type PictureFile,
  type Problem,
} from '@sprout-arcade/dobble-print/maker';
import { codec } from '@sprout-arcade/dobble-print/node';
import { readList } from '@sprout-arcade/lists';
import { filledCount } from '@sprout-arcade/play/maker';
import { InputError, systemReason } from '../failure.js';
import { showProgress } from '../output.js';
import { readUserFile } from '../user-file.js';
import type { PrintFlags } from './print-flags.js';
import { loadFont } from './print-fonts.js';

/** Tells the user of problems that the deck can do without. */
export type Report = (problems: readonly Problem[]) => void;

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
  const { symbols, problems } = await addPictures([], filesIn(folder), codec, {
    onProgress: (done, total) => showProgress(`Reading picture ${done} of ${total}`),
  });
  report(problems);
  if (symbols.length === 0) {
    throw new InputError(`${folder} has no PNG, JPEG, WebP or SVG picture that can be used.`);
  }
  return symbols;
}

async function withWords(
  symbols: DeckSymbol[],
  words: string[],
  report: Report,
): Promise<DeckSymbol[]> {
  if (words.length === 0) return symbols;
  const { addWords } = await import('@sprout-arcade/dobble-print/words');
  const added = await addWords(symbols, words, loadFont);
  report(added.problems);
  return added.symbols;
}

/** Fills up to the full deck of the size asked for, or else to the smallest that holds them all. */
async function filledUp(own: DeckSymbol[], { perCard, set }: PrintFlags): Promise<DeckSymbol[]> {
  const symbolCount = filledCount(own.length, perCard);
  const { pictures } = await loadPictureSet(
    set ?? (symbolCount > PICTURE_SET_SIZES.classic ? 'medley' : 'classic'),
  );
  const lacking = Math.max(symbolCount - own.length, 0);
  return [...own, ...builtInSymbols(pictures, own).slice(0, lacking)];
}

/** The symbols that the flags ask for: the user's own, then any built-in ones. */
export async function gatherSymbols(flags: PrintFlags, report: Report): Promise<DeckSymbol[]> {
  const { pictures, words } = flags;
  const entries =
    words === undefined ? [] : await readUserFile(words, (bytes) => readList(bytes, flags));
  let symbols = pictures === undefined ? [] : await picturesIn(pictures, report);
  symbols = await withWords(
    symbols,
    entries.map(({ text }) => text),
    report,
  );
  if ((pictures ?? words) === undefined || flags.fill || flags.set) {
    symbols = await filledUp(symbols, flags);
  }
  const unpaired = symbols.filter(({ word }) => flags.pair && !word).map(({ name }) => name);
  return withWords(symbols, unpaired, report);
}
