import type { FastifyBaseLogger } from 'fastify';
import type { Dialect } from 'kysely';

/** Where a connection reports its troubles. */
export type Log = Pick<FastifyBaseLogger, 'debug' | 'warn'>;

/** All that differs between SQLite and PostgreSQL. */
export interface Connection {
  readonly dialect: Dialect;
  /** The column type of a 64-bit whole number. */
  readonly bigInteger: 'integer' | 'bigint';
  /** Statements that begin a transaction which no other server's migration can overlap. */
  readonly beginMigration: readonly string[];
  /** Whether writes that come together should share a commit, since only one can run at a time. */
  readonly sharesCommits: boolean;
  /** Statements that leave no copy of deleted rows in the database's files, where there are any. */
  readonly erase: readonly string[];
  /** Runs a migration, which may take any time, as may its wait for another server's. */
  readonly withoutDeadline: (work: () => Promise<void>) => Promise<void>;
}
