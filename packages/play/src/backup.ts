import * as z from 'zod/mini';
import { jsonFormat } from './format.js';
import type { Host, TextStorage } from './host.js';

/** Stored texts by name. Each keeps its own format and version, and is checked when a game reads it. */
export type Backup = Readonly<Record<string, string>>;

/** A name as the games store them. In a terminal it is a path, so it must stay in the data folder. */
const STORED_NAME = /^(\w[\w-]*\/){0,3}\w[\w.+=-]*\.(json|txt)$/;

/** The file that holds everything that a player has stored. */
export const backupFormat = jsonFormat<{ readonly stored: Backup }>(
  z.object({ stored: z.record(z.string().check(z.regex(STORED_NAME)), z.string()) }),
);

/** Everything in a storage. It throws if that cannot be read. */
export function takeBackup(storage: TextStorage): Backup {
  const names = storage.list('').filter((name) => STORED_NAME.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, storage.read(name) ?? '']));
}

/**
 * Adds a backup to what is stored. Where both have a name and differ, the backup's is used and the
 * other is kept under `replaced/`. If storage refuses any of it, all is put back, and this throws.
 * `undo` does the same for a caller whose own part of the import then fails.
 */
export function restoreBackup(
  { storage, now }: Host,
  backup: Backup,
): { readonly replaced: number; readonly undo: () => void } {
  const stepsBack: (() => void)[] = [];
  const time = now();
  let replaced = 0;

  function write(name: string, text: string, earlier: string | null): void {
    storage.write(name, text);
    stepsBack.push(() => (earlier === null ? storage.remove(name) : storage.write(name, earlier)));
  }

  function undo(): void {
    for (const step of stepsBack.splice(0).reverse()) step();
  }

  try {
    for (const [name, text] of Object.entries(backup)) {
      const earlier = storage.read(name);
      if (earlier === text) continue;
      if (earlier !== null) {
        write(`replaced/${time}/${name}`, earlier, null);
        replaced++;
      }
      write(name, text, earlier);
    }
  } catch (error) {
    undo();
    throw error;
  }
  return { replaced, undo };
}
