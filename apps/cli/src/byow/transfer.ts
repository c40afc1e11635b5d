import { parseSave, stringifySave } from '@sprout-arcade/byow-core';
import { parseRun } from '@sprout-arcade/byow-core/expedition';
import { fileText } from '@sprout-arcade/lists/file-text';
import { createTranslator } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { openSaves } from '@sprout-arcade/play/byow';
import { InputError } from '../failure.js';
import { createHost, describeProblem } from '../host.js';
import { fileName, note, readBytes, writeUserFile } from '../user-file.js';

/** Writes the saved game to a file, or to standard output. */
export async function exportSave(file: string): Promise<void> {
  let reason = 'there is no save to export. Press :Q in a game to make one.';
  const game = openSaves(createHost((problem) => (reason = describeProblem(problem)))).load(0);
  if (!game) throw new InputError(reason);
  await writeUserFile(file, stringifySave(game));
}

/** Makes a file the saved game, and keeps the one that it replaces among the earlier runs. */
export async function importSave(file: string): Promise<void> {
  const text = fileText(await readBytes(file));
  if ('value' in parseRun(text))
    throw new InputError(`${fileName(file)} is an expedition. Open it with "arcade byow replay".`);
  const reading = parseSave(text);
  if ('fault' in reading) {
    throw new InputError(
      createTranslator(byowMessages)(`file.${reading.fault}`, { name: fileName(file) }),
    );
  }
  const host = createHost((problem) => {
    if (problem.code === 'unsaved') throw new InputError(describeProblem(problem));
    note(describeProblem(problem));
  });
  const kept: string[] = [];
  openSaves(host, { onKept: ({ seed }) => kept.push(seed) }).save(0, reading.value);
  console.log(`Imported world ${reading.value.seed}. Press L in "arcade byow" to load it.`);
  for (const seed of kept) console.log(`World ${seed} is kept there, in Earlier runs.`);
}
