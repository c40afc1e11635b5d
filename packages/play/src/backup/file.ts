import * as z from 'zod/mini';
import { jsonFormat } from '../format.js';
import type { TextStorage } from '../host.js';
import type { ItemKind } from '../stored-format.js';
import { resultName } from '../wordle/storage/daily-game.js';
import {
  findDamage,
  resultFormat,
  statisticsFormat,
  type Damage,
} from '../wordle/storage/results.js';

// Browsers and Node both have these, but this package compiles with the types of neither.
declare const TextEncoder: new () => { encode: (text: string) => Uint8Array<ArrayBuffer> };
declare const TextDecoder: new () => { decode: (bytes: Uint8Array) => string };

/** Stored texts by name. Each keeps its own format and version. */
export type Texts = Readonly<Record<string, string>>;

/** The largest backup that is written or read. Chrome and Node hold no string of over 536 MB. */
export const BACKUP_LIMIT_BYTES = 500_000_000;

/** A name as the games store them. In a terminal it is a path, so it must stay in the data folder. */
const STORED_NAME = /^(\w[\w-]*\/)*\w[\w.+=-]*\.(json|txt)$/;

/** The file that holds everything that a player has stored. */
export const backupFormat = jsonFormat<{ readonly stored: Texts }>(
  z.object({ stored: z.record(z.string().check(z.regex(STORED_NAME)), z.string()) }),
);

const statisticsShape = z.object({
  version: z.number(),
  data: z.object({ results: z.array(z.unknown()) }),
});

/** What an exported file holds. */
export interface Exported {
  readonly stored: Texts;
  /** The kinds of item that the file speaks for, if not all. Replacing leaves the others alone. */
  readonly kinds?: readonly ItemKind[];
}

/** Why a file cannot be imported. */
export type ExportFault =
  { readonly fault: 'damaged' | 'newer' | 'large' } | ({ readonly fault: 'badGame' } & Damage);

/** The text as statistics, however damaged its results are. */
function asStatistics(text: string): z.infer<typeof statisticsShape> | undefined {
  try {
    return statisticsShape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Everything in a storage. It throws if that cannot be read. */
export function readStorage(storage: TextStorage): Texts {
  const names = storage.list('').filter((name) => STORED_NAME.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, storage.read(name) ?? '']));
}

/** A backup's bytes, or null if it is too large for `readExport`. */
export function writeBackup(
  stored: Texts,
  limit = BACKUP_LIMIT_BYTES,
): Uint8Array<ArrayBuffer> | null {
  const items = Object.entries(stored).filter(([name]) => STORED_NAME.test(name));
  try {
    const text = backupFormat.stringify({ stored: Object.fromEntries(items) });
    const bytes = new TextEncoder().encode(`${text}\n`);
    return bytes.length > limit ? null : bytes;
  } catch {
    // Only a text too long to be a string makes it throw.
    return null;
  }
}

/** Reads either kind of export: a backup, or Sproutle's statistics. */
export function readExport(
  bytes: Uint8Array,
  limit = BACKUP_LIMIT_BYTES,
  decode = (all: Uint8Array): string => new TextDecoder().decode(all),
): Exported | ExportFault {
  if (bytes.length > limit) return { fault: 'large' };
  const text = decode(bytes);
  const backup = backupFormat.parse(text);
  if ('value' in backup) return backup.value;
  const statistics = statisticsFormat.parse(text);
  if ('fault' in statistics) {
    // The two formats count their versions apart, so the file's shape says whose fault applies.
    const file = asStatistics(text);
    if (!file) return backup;
    const damage = statistics.fault === 'damaged' && findDamage(file.version, file.data.results);
    return damage ? { fault: 'badGame', ...damage } : statistics;
  }
  const items = statistics.value.results.map(
    (result) => [resultName(result.id), resultFormat.stringify(result)] as const,
  );
  // A finished board enters its result again when it is opened, so the two are replaced together.
  return { stored: Object.fromEntries(items), kinds: ['results', 'boards'] };
}
