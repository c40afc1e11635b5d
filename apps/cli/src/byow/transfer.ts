import { join } from 'node:path';
import { parseSave, stringifySave } from '@sprout-arcade/byow-core';
import { createTranslator } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { openByowSave } from '@sprout-arcade/play/byow';
import { dataFolder } from '../data-folder.js';
import { InputError } from '../failure.js';
import { createHost, describeProblem } from '../host.js';
import { fileName, note, readBytes, writeUserFile } from '../user-file.js';

/** Writes the saved game to a file, or to standard output. */
export async function exportSave(file: string): Promise<void> {
  let reason = 'there is no save to export. Press :Q in a game to make one.';
  const game = openByowSave(createHost((problem) => (reason = describeProblem(problem)))).load();
  if (!game) throw new InputError(reason);
  await writeUserFile(file, stringifySave(game));
}

/** Makes a file the saved game, and keeps the one that it replaces beside it. */
export async function importSave(file: string): Promise<void> {
  const reading = parseSave(new TextDecoder().decode(await readBytes(file)));
  if ('fault' in reading) {
    throw new InputError(
      createTranslator(byowMessages)(`file.${reading.fault}`, { name: fileName(file) }),
    );
  }
  const slot = openByowSave(
    createHost((problem) => {
      if (problem.code === 'unsaved') throw new InputError(describeProblem(problem));
      note(describeProblem(problem));
    }),
  );
  const earlier = slot.load();
  const keptAs = earlier && slot.keepCopy(earlier, 'replaced');
  slot.save(reading.value);
  console.log(`Imported world ${reading.value.seed}. Press L in "arcade byow" to load it.`);
  if (keptAs) console.log(`The earlier save is kept as ${join(dataFolder(), keptAs)}`);
}
