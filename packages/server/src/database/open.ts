import { CamelCasePlugin, Kysely, type LogEvent } from 'kysely';
import type { Connection, Log } from './connection.js';
import { migrate } from './migrations.js';
import { shareCommits, type Execute } from './shared-commits.js';
import { sqliteAdvice } from './sqlite-advice.js';
import type { Queries, Tables } from './tables.js';

/** A SQLite file's path, with how long to wait for another process's lock on it, or a PostgreSQL URL. */
export type DatabaseLocation =
  { readonly file: string; readonly lockMs?: number } | { readonly url: string };

/** A database whose tables are up to date. `db.destroy()` closes it. */
export interface Database extends Connection {
  readonly db: Queries;
  /** Runs one write, and settles once it is committed. */
  readonly write: Execute;
  /** Whether any query has found the SQLite file damaged. Others may still work, but it never heals. */
  readonly isDamaged: () => boolean;
}

/** The database could not be reached or brought up to date. The message says why. */
export class CannotOpenError extends Error {}

/** A host name with several addresses fails once for each, under an empty message. */
function reasonFor(error: unknown): string {
  if (error instanceof AggregateError) return reasonFor(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

function explainMissingSqlite(cause: unknown): never {
  const [reason] = reasonFor(cause).split('\n');
  throw new Error(`${sqliteAdvice(process)} (${reason ?? ''})`, { cause });
}

function showsDamage(event: LogEvent): boolean {
  if (event.level !== 'error') return false;
  return /^SQLITE_(CORRUPT|NOTADB)/.test((event.error as { code?: string }).code ?? '');
}

/** Connects and migrates. Only the driver that is needed is loaded. */
export async function openDatabase(location: DatabaseLocation, log: Log): Promise<Database> {
  let db: Queries | undefined;
  let isDamaged = false;
  try {
    const connection =
      'url' in location
        ? await (await import('./postgres.js')).connectPostgres(location.url, log)
        : await (
            await import('./sqlite.js').catch(explainMissingSqlite)
          ).connectSqlite(location.file, location.lockMs);
    const opened = new Kysely<Tables>({
      dialect: connection.dialect,
      plugins: [new CamelCasePlugin()],
      log: (event) => void (isDamaged ||= showsDamage(event)),
    });
    db = opened;
    await connection.withoutDeadline(() => migrate(opened, connection));
    const write: Execute = connection.sharesCommits
      ? shareCommits(opened)
      : (query) => opened.executeQuery(query);
    return { ...connection, db, write, isDamaged: () => isDamaged };
  } catch (cause) {
    await db?.destroy();
    throw new CannotOpenError(reasonFor(cause), { cause });
  }
}
