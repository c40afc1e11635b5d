import type { FastifyBaseLogger } from 'fastify';
import { PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { LIMITS } from '../limits.js';
import type { Connection } from './connection.js';

/** Any number will do, so long as every server uses the same one. */
const MIGRATION_LOCK = 0x5370726f;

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

/** A pool of connections to PostgreSQL. It replaces those that break, so an outage heals itself. */
export function connectPostgres(url: string, log: FastifyBaseLogger): Connection {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: LIMITS.databaseMs });
  // Unheard, either event would end the process. The errors carry the client, so log only the text.
  pool.on('error', ({ message }) => log.warn({ reason: message }, 'idle connection lost'));
  pool.on('connect', (client) => {
    client.on('error', ({ message }) => log.debug({ reason: message }, 'connection lost'));
  });
  return {
    dialect: new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } }),
    bigInteger: 'bigint',
    beginMigration: ['begin', `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
  };
}
