import type { Dialect } from 'kysely';

/** All that differs between SQLite and PostgreSQL. */
export interface Connection {
  readonly dialect: Dialect;
  /** The column type of a 64-bit whole number. */
  readonly bigInteger: 'integer' | 'bigint';
  /** Statements that begin a transaction which no other server's migration can overlap. */
  readonly beginMigration: readonly string[];
  /** Runs a migration, which may take any time, as may its wait for another server's. */
  readonly withoutDeadline: (work: () => Promise<void>) => Promise<void>;
}
