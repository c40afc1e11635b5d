import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

/** Moves the write-ahead log into the file, and empties it. It cannot run in a transaction. */
export const CHECKPOINT = 'pragma wal_checkpoint(truncate)';

/** A read of at most one row. libsql takes twice as long to give it through an iterator. */
function readOneRow(statement: Libsql.Statement): SqliteStatement {
  // Any row that is not raw comes with a field of libsql's own.
  const names = statement
    .raw()
    .columns()
    .map(({ name }) => name);
  function all(values: readonly unknown[]): unknown[] {
    const row = statement.get(values) as unknown[] | undefined;
    return row ? [Object.fromEntries(names.map((name, at) => [name, row[at]]))] : [];
  }
  return {
    reader: true,
    all,
    run: (values) => statement.run(values),
    iterate: (values) => all(values).values(),
  };
}

/**
 * libsql does not reset a prepared statement that fails to get the write lock. It stays in
 * progress, and later writes then report success but are never committed. So the lock is only ever
 * taken by `exec`, which leaves nothing behind, and a prepared write runs once it is held.
 */
function prepare(file: Libsql.Database, text: string): SqliteStatement {
  const statement = file.prepare(text);
  if (/^select .* limit 1$/.test(text)) return readOneRow(statement);
  if (text.startsWith('select') || text === CHECKPOINT) return statement;

  const locked = <Result>(write: () => Result): Result =>
    file.inTransaction ? write() : file.transaction(write).immediate();
  const begin = (): ReturnType<SqliteStatement['run']> => {
    file.exec('begin immediate');
    return { changes: 0, lastInsertRowid: 0 };
  };
  return {
    reader: statement.reader,
    all: (values) => locked(() => statement.all(values)),
    run: (values) => (text === 'begin' ? begin() : locked(() => statement.run(values))),
    iterate: (values) => statement.iterate(values),
  };
}

/** Adapts a libsql file to Kysely, and caches its statements. Values are bound, so the cache stays small. */
export function withStatements(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? prepare(file, text);
      statements.set(text, statement);
      return statement;
    },
    close() {
      // The kept statements hold the file open, so closing alone would leave games in the write-ahead log.
      file.exec(CHECKPOINT);
      file.close();
    },
  };
}
