// Export and import across both of the browser's storages. It is loaded only when it is used.
import { fileText } from '@sprout-arcade/lists/file-text';
import { isMakersItem, makerFormats } from '@sprout-arcade/maker/storage';
import {
  applyChanges,
  BACKUP_LIMIT_BYTES,
  gameFormats,
  planImport,
  readExport,
  readStorage,
  writeBackup,
  type Exported,
  type ImportNote,
  type ImportPlan,
  type Replacement,
} from '@sprout-arcade/play/backup';
import { teacherFormats } from '../lessons/teacher/storage/formats.js';
import { workStore } from '../maker/work-store.js';
import { download } from './download.js';
import { host } from './host.js';

/** Hands the player a backup. False if there is more than an import would take. */
export async function exportBackup(): Promise<boolean> {
  const bytes = writeBackup({ ...readStorage(host.storage), ...(await workStore.readAllLatest()) });
  if (bytes) download('sprout-arcade.json', bytes, 'application/json');
  return bytes !== null;
}

/** Reads either kind of export. */
export async function readFile(file: File): Promise<ReturnType<typeof readExport>> {
  if (file.size > BACKUP_LIMIT_BYTES) return { fault: 'large' };
  const buffer = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return readExport(new Uint8Array(buffer), BACKUP_LIMIT_BYTES, fileText);
}

/** What importing a file would do, as of now. */
export async function planFor(file: Exported, replace?: Replacement): Promise<ImportPlan> {
  const needsWork = replace === 'everything' || Object.keys(file.stored).some(isMakersItem);
  // The games' storage is read last, so that nothing is awaited between reading and writing it.
  const work = needsWork ? await workStore.readAllLatest() : {};
  const formats = [...gameFormats(), ...makerFormats(), ...teacherFormats()];
  const stored = { ...work, ...readStorage(host.storage) };
  return planImport(stored, file, { formats, now: host.now(), replace });
}

/** Stores all of an import or none of it. It rejects if storage refuses. */
export async function applyPlan({ changes, notes }: ImportPlan): Promise<readonly ImportNote[]> {
  const items = Object.entries(changes);
  const work = items.filter(([name]) => isMakersItem(name));
  const games = items.filter(([name]) => !isMakersItem(name));
  // The two storages share no transaction, so the one that can be undone goes first.
  const undo = applyChanges(host.storage, Object.fromEntries(games));
  try {
    if (work.length > 0) await workStore.write(Object.fromEntries(work));
  } catch (error) {
    undo();
    throw error;
  }
  return notes;
}
