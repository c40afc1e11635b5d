import { join } from 'node:path';
import { createTranslator } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { backupFormat, restoreBackup, takeBackup } from '@sprout-arcade/play';
import { dataFolder } from '../data-folder.js';
import { InputError } from '../failure.js';
import { createHost, describeProblem } from '../host.js';
import { fileName, note, readBytes, writeUserFile } from '../user-file.js';

const host = createHost((problem) => note(describeProblem(problem)));

/** Writes everything that the player has stored to a file, or to standard output. */
export async function exportBackup(file: string): Promise<void> {
  await writeUserFile(file, `${backupFormat.stringify({ stored: takeBackup(host.storage) })}\n`);
}

/** Adds a backup to the data folder. */
export async function importBackup(file: string): Promise<void> {
  const t = createTranslator(arcadeMessages);
  const name = fileName(file);
  const reading = backupFormat.parse(new TextDecoder().decode(await readBytes(file)));
  if ('fault' in reading) throw new InputError(t(`backup.${reading.fault}`, { name }));
  const { replaced } = restoreBackup(host, reading.value.stored);
  note(t('backup.imported', { name }));
  if (replaced > 0)
    note(`${t('backup.replaced', { count: replaced })} See ${join(dataFolder(), 'replaced')}`);
}
