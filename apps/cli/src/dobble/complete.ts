import { completeDeck } from '@sprout-arcade/dobble-core';
import { readDeck, writeDeck } from '@sprout-arcade/lists';
import { createTranslator } from '@sprout-arcade/locales';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { describeMending } from '@sprout-arcade/maker/mend';
import { ExitStatus } from '../failure.js';
import { print } from '../output.js';
import { note, readUserFile } from '../user-file.js';
import type { CheckFlags } from './check.js';

/** Prints the cards lost from a deck file, or why they cannot be told. */
export async function runComplete(path: string, flags: CheckFlags): Promise<void> {
  const deck = await readUserFile(path, (bytes) => readDeck(bytes, flags));
  const completion = completeDeck(deck.map(({ symbols }) => symbols));
  const mending = describeMending(completion, deck, createTranslator(makerMessages));
  const { missing, message, problems } = mending;
  if (!missing) process.exitCode = ExitStatus.NEGATIVE_ANSWER;

  if (flags.json) return print(`${JSON.stringify(missing ? { missing } : mending)}\n`);
  if (!missing) return print([...problems.map((each) => each.message), message, ''].join('\n'));
  // Only cards go to standard output, so that it can be read as a deck.
  note(message);
  if (missing.length > 0) await print(writeDeck(missing, 'text'));
}
