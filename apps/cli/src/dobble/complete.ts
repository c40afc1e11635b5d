import { completeDeck } from '@sprout-arcade/dobble-core';
import { readDeck, writeDeck } from '@sprout-arcade/lists';
import { createTranslator } from '@sprout-arcade/locales';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { describeMending, type Mending } from '@sprout-arcade/maker/mend';
import { ExitStatus, InputError } from '../failure.js';
import { print } from '../output.js';
import { note, readUserFile, requireWritable } from '../user-file.js';
import type { CheckFlags } from './check.js';
import type { ProjectFlags } from './complete-project.js';

/** The flags of `arcade dobble complete`. */
export type CompleteFlags = CheckFlags & Partial<ProjectFlags>;

function requireOutput(path: string, { project, output }: CompleteFlags): void {
  if (output === undefined) return;
  if (project === undefined) throw new InputError('-o needs --project, which holds the pictures.');
  if (!/\.pdf$/i.test(output)) throw new InputError(`the name of ${output} must end in .pdf.`);
  requireWritable(output, path);
}

async function mend(path: string, { project, ...flags }: CompleteFlags): Promise<Mending> {
  const t = createTranslator(makerMessages);
  const deck = await readUserFile(path, (bytes) => readDeck(bytes, flags));
  if (project === undefined) {
    return describeMending(completeDeck(deck.map(({ symbols }) => symbols)), deck, t);
  }
  const { mendFromProject } = await import('./complete-project.js');
  return mendFromProject(deck, { ...flags, project }, t);
}

/** Prints the cards lost from a deck file, or why they cannot be told. */
export async function runComplete(path: string, flags: CompleteFlags): Promise<void> {
  requireOutput(path, flags);
  const mending = await mend(path, flags);
  const { missing, message, problems } = mending;
  if (!missing) process.exitCode = ExitStatus.NEGATIVE_ANSWER;

  if (flags.json) return print(`${JSON.stringify(missing ? { missing } : mending)}\n`);
  if (!missing) return print([...problems.map((each) => each.message), message, ''].join('\n'));
  // Only cards go to standard output, so that it can be read as a deck.
  note(message);
  if (missing.length > 0) await print(writeDeck(missing, 'text'));
}
