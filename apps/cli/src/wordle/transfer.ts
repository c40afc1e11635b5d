import { openResults } from '@sprout-arcade/play/wordle';
import type { ImportFlags } from '../backup/flags.js';
import { importFile } from '../backup/transfer.js';
import { createHost, describeProblem } from '../host.js';
import { note, writeUserFile } from '../user-file.js';

/** Writes every result to a file, or to standard output. */
export async function exportStatistics(file: string): Promise<void> {
  const log = openResults(createHost((problem) => note(describeProblem(problem))));
  await writeUserFile(file, `${log.exportText()}\n`);
}

/** Merges statistics, or a whole backup, into what is on this computer. */
export async function importStatistics(file: string, flags: ImportFlags): Promise<void> {
  console.log((await importFile(file, flags)).join('\n'));
}
