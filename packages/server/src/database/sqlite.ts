import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LIMITS } from '../limits.js';
import type { Connection } from './connection.js';

const RETRY_MS = 20;

/** Two servers that convert one new file would deadlock, so SQLite fails one without waiting. */
async function useWriteAheadLog(file: Libsql.Database): Promise<void> {
  for (const deadline = Date.now() + LIMITS.databaseMs; ; await sleep(RETRY_MS)) {
    try {
      file.exec('pragma journal_mode = wal');
      return;
    } catch (error) {
      const isBusy = error instanceof Libsql.SqliteError && error.code === 'SQLITE_BUSY';
      if (!isBusy || Date.now() > deadline) throw error;
    }
  }
}

/** Kysely prepares each query afresh. Values are always bound, so there are few texts to keep. */
function keepingStatements(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    },
    close() {
      // The kept statements hold the file open, so closing alone would leave games in the log.
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
  };
}

/** Opens a SQLite file, and makes it if there is none. */
export async function connectSqlite(path: string): Promise<Connection> {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Libsql(path, { timeout: LIMITS.databaseMs });
  await useWriteAheadLog(file);
  // A commit reaches the operating system before it returns, so it outlives a killed process.
  file.exec('pragma synchronous = normal');
  return {
    dialect: new SqliteDialect({ database: keepingStatements(file) }),
    // Only under this name is a primary key the row's own id, which saves an index.
    bigInteger: 'integer',
    beginMigration: ['begin immediate'],
  };
}
