import {
  applyChanges,
  gameFormats,
  planImport,
  readExport,
  readStorage,
  writeBackup,
  type Replacement,
} from '../backup/index.js';
import type { Host } from '../host.js';

/** The text of a host's backup. */
export const backupOf = ({ storage }: Host) =>
  new TextDecoder().decode(writeBackup(readStorage(storage)));

/** What importing an exported file's text would do. */
export function planFor({ storage, now }: Host, text: string, replace?: Replacement) {
  const file = readExport(new TextEncoder().encode(text));
  if ('fault' in file) throw new Error(file.fault);
  return planImport(readStorage(storage), file, { formats: gameFormats(), now: now(), replace });
}

/** Imports an exported file's text, and gives each item's outcome, as in `added results`. */
export function importInto(host: Host, text: string, replace?: Replacement) {
  const { changes, notes } = planFor(host, text, replace);
  applyChanges(host.storage, changes);
  return notes.map(({ kind, outcome }) => `${outcome} ${kind}`);
}
