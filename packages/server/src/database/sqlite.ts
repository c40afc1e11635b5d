import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { LIMITS } from '../limits.js';
import type { Connection } from './connection.js';
import { CHECKPOINT, withStatements } from './sqlite-statements.js';

const RETRY_MS = 20;

/**
 * Turns on write-ahead logging, and retries while the file is busy. Two servers that convert one new
 * file would deadlock, so SQLite fails one of them without waiting for the lock.
 */
async function useWriteAheadLog(file: Libsql.Database): Promise<void> {
  const deadline = Date.now() + LIMITS.databaseMs;
  for (;;) {
    try {
      file.exec('pragma journal_mode = wal');
      return;
    } catch (error) {
      const isBusy = error instanceof Libsql.SqliteError && error.code === 'SQLITE_BUSY';
      if (!isBusy || Date.now() > deadline) throw error;
    }
    await sleep(RETRY_MS);
  }
}

/** Opens a SQLite file, and makes it if there is none. */
export async function connectSqlite(
  path: string,
  lockMs: number = LIMITS.fileLockMs,
): Promise<Connection> {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Libsql(path, { timeout: lockMs });
  await useWriteAheadLog(file);
  // A commit reaches the operating system before it returns, so it outlives a killed process.
  file.exec('pragma synchronous = normal');
  // A lesson's rows go with it, and children's names are overwritten as they are deleted.
  file.exec('pragma foreign_keys = on; pragma secure_delete = on');
  return {
    dialect: new SqliteDialect({ database: withStatements(file) }),
    // SQLite makes a primary key the row's own id only if its type is `integer`. That saves an index.
    bigInteger: 'integer',
    // Here every transaction takes the file's one write lock as it begins.
    beginMigration: ['begin'],
    sharesCommits: true,
    erase: [CHECKPOINT],
    withoutDeadline: (work) => work(),
  };
}
