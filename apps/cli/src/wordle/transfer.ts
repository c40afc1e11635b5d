import { createTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { describeImport, openResults } from '@sprout-arcade/play/wordle';
import { InputError } from '../failure.js';
import { createHost, describeProblem } from '../host.js';
import { fileName, note, readBytes, writeUserFile } from '../user-file.js';

/** Writes every result to a file, or to standard output. */
export async function exportStatistics(file: string): Promise<void> {
  const log = openResults(createHost((problem) => note(describeProblem(problem))));
  await writeUserFile(file, `${log.exportText()}\n`);
}

/** Adds a file's results to those on this computer. */
export async function importStatistics(file: string): Promise<void> {
  const host = createHost((problem) => {
    // The outcome says so itself.
    if (problem.code !== 'unsaved') note(describeProblem(problem));
  });
  const outcome = openResults(host).importText(new TextDecoder().decode(await readBytes(file)));
  const message = describeImport(outcome, fileName(file), createTranslator(wordleMessages));
  if ('fault' in outcome) throw new InputError(message);
  console.log(message);
}
