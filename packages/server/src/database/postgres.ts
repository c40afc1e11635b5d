import { PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { LIMITS } from '../limits.js';
import type { Connection, Log } from './connection.js';
import { clientConfig } from './postgres-url.js';

/** The key of the advisory lock. Any number will do, so long as every server uses the same one. */
const MIGRATION_LOCK = 0x5370726f;

const CONNECTIONS = 8;

/**
 * Borrows a connection, and ends it if it is not back in time. The driver's own `query_timeout`
 * would return a silent connection to the pool, where it would hang the next request too.
 */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  const deadline = setTimeout(() => void client.end(), LIMITS.databaseMs);
  return {
    query: client.query.bind(client),
    release() {
      clearTimeout(deadline);
      client.release();
    },
  };
}

/**
 * Opens every connection now. Otherwise they would be opened at the worst moment, when all the
 * players of a server that has died arrive at once. Failures are left for the migration to report.
 */
async function warmUp(pool: pg.Pool): Promise<void> {
  const opened = await Promise.allSettled(
    Array.from({ length: CONNECTIONS }, () => pool.connect()),
  );
  for (const client of opened) if (client.status === 'fulfilled') client.value.release();
}

/** A pool of connections to PostgreSQL. It replaces those that break, so an outage heals itself. */
export async function connectPostgres(url: string, log: Log): Promise<Connection> {
  const pool = new pg.Pool({ ...clientConfig(url), min: CONNECTIONS, max: CONNECTIONS });
  // Without a listener, either event would end the process. The errors carry the client, so log only the text.
  pool.on('error', ({ message }) => log.warn({ reason: message }, 'idle connection lost'));
  pool.on('connect', (client) => {
    client.on('error', ({ message }) => log.debug({ reason: message }, 'connection lost'));
  });
  await warmUp(pool);
  let hasDeadline = true;
  const connect = (): Promise<PostgresPoolClient> => (hasDeadline ? borrow(pool) : pool.connect());
  return {
    dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }),
    bigInteger: 'bigint',
    beginMigration: ['begin', `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
    sharesCommits: false,
    erase: [],
    async withoutDeadline(work) {
      const notice = setTimeout(() => log.warn('waiting for a migration'), LIMITS.databaseMs);
      hasDeadline = false;
      try {
        await work();
      } finally {
        hasDeadline = true;
        clearTimeout(notice);
      }
    },
  };
}
