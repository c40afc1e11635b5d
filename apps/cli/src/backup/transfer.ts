import { fileText } from '@sprout-arcade/lists/file-text';
import { createTranslator } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { makerFormats } from '@sprout-arcade/maker/storage';
import {
  applyChanges,
  BACKUP_LIMIT_BYTES,
  conflictsOf,
  describeImport,
  gameFormats,
  ITEM_KINDS,
  listItems,
  planImport,
  readExport,
  readStorage,
  writeBackup,
  type Replacement,
} from '@sprout-arcade/play/backup';
import { InputError, systemReason } from '../failure.js';
import { createHost, describeProblem } from '../host.js';
import { fileName, note, readBytes, writeUserFile } from '../user-file.js';
import type { ImportFlags } from './flags.js';

const t = createTranslator(arcadeMessages);
const limit = BACKUP_LIMIT_BYTES / 1e6;
const openHost = (): ReturnType<typeof createHost> =>
  createHost((problem) => note(describeProblem(problem)));

/** Writes everything that the player has stored to a file, or to standard output. */
export async function exportBackup(file: string): Promise<void> {
  const bytes = writeBackup(readStorage(openHost().storage));
  if (!bytes) throw new InputError(t('backup.tooMuch', { limit }));
  await writeUserFile(file, bytes);
}

function replacementOf({ replace, prefer }: ImportFlags): Replacement | undefined {
  if (prefer === undefined) return replace ? 'everything' : undefined;
  const kind = ITEM_KINDS.find((each) => each === prefer.toLowerCase());
  if (!kind) throw new InputError(`--prefer takes one of ${ITEM_KINDS.join(', ')}.`);
  return kind;
}

/** Merges a backup, or Sproutle's statistics, into the data folder. Returns what to tell the player. */
export async function importFile(path: string, flags: ImportFlags): Promise<string[]> {
  const [name, replace] = [fileName(path), replacementOf(flags)];
  const file = readExport(await readBytes(path, BACKUP_LIMIT_BYTES), BACKUP_LIMIT_BYTES, fileText);
  if ('fault' in file) throw new InputError(t(`backup.${file.fault}`, { ...file, name, limit }));
  const { storage, now } = openHost();
  const { changes, notes } = planImport(readStorage(storage), file, {
    formats: [...gameFormats(), ...makerFormats()],
    now: now(),
    replace,
  });
  const items = listItems(notes, 'replaced', t);
  if (items && !flags.yes) {
    const warning = t('import.warning', { name, items });
    throw new InputError(`${warning} Nothing was changed. Add --yes to go ahead.`);
  }
  try {
    applyChanges(storage, changes);
  } catch (error) {
    throw new InputError(`${t('backup.unsaved')} (${systemReason(error) ?? String(error)})`);
  }
  const choices = conflictsOf(notes).map((kind) => `--prefer ${kind}`);
  const advice = `To use the file's instead, import it again with ${choices.join(' or ')}.`;
  return [...describeImport(notes, name, t), ...(choices.length > 0 ? [advice] : [])];
}

/** Imports a file, and says on standard error what was done. */
export async function importBackup(path: string, flags: ImportFlags): Promise<void> {
  for (const sentence of await importFile(path, flags)) note(sentence);
}
