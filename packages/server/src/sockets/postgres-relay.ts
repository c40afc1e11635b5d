import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { clientConfig } from '../database/postgres-url.js';
import { LIMITS } from '../limits.js';
import { createPostgresAdapter, type Adapter, type ListeningClient } from './postgres-adapter.js';

/** Carries broadcasts between the servers of one PostgreSQL database. */
export interface Relay {
  readonly adapter: Adapter;
  readonly close: () => Promise<void>;
}

const SENDING_CONNECTIONS = 2;

/**
 * Runs Socket.IO's adapter on connections of its own. The adapter sets no time limits, and never
 * releases a listening connection that has broken, so each outage would shrink a real pool for good.
 */
export function createRelay(url: string, log: FastifyBaseLogger): Relay {
  const config = clientConfig(url);
  let isClosed = false;
  const report = ({ message }: Error): void => {
    if (!isClosed) log.warn({ reason: message }, 'relay failed');
  };
  const pool = new pg.Pool({ ...config, max: SENDING_CONNECTIONS }).on('error', report);
  let listener: pg.Client | undefined;

  /** A late query's connection is ended. That fails the query, and the connection is replaced. */
  async function queryInTime(
    client: pg.Client,
    text: string,
    values?: unknown[],
  ): Promise<unknown> {
    const deadline = setTimeout(() => void client.end(), LIMITS.databaseMs);
    return client.query(text, values).finally(() => clearTimeout(deadline));
  }

  async function query(text: string, values?: unknown[]): Promise<unknown> {
    const client = await pool.connect();
    return queryInTime(client, text, values).finally(() => client.release());
  }

  async function connect(): Promise<ListeningClient> {
    const client = new pg.Client(config).on('error', report);
    listener = client;
    await client.connect().catch((error: unknown) => {
      if (!isClosed) throw error;
    });
    // The adapter would retry after any failure, even once closed, so it is left waiting instead.
    if (isClosed) return new Promise(() => undefined);
    // A connection that only listens would never notice that the other end has fallen silent.
    const probe = setInterval(
      () => void queryInTime(client, 'select 1').catch(report),
      LIMITS.databaseMs,
    );
    client.connection.once('end', () => clearInterval(probe));
    return Object.assign(client, { release: () => undefined });
  }

  pool.on('connect', (client) => client.on('error', report));
  return {
    adapter: createPostgresAdapter({ query, connect }, report),
    async close() {
      isClosed = true;
      listener?.removeAllListeners('end').connection.stream.destroy();
      await pool.end();
    },
  };
}
