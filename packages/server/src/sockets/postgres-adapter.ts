import type { EventEmitter } from 'node:events';
import { createAdapter } from '@socket.io/postgres-adapter';
import type pg from 'pg';

/** Runs one statement. */
type Query = (text: string, values?: unknown[]) => Promise<unknown>;

/** What the adapter uses of the connection on which it listens. It hears `notification` and `end`. */
export interface ListeningClient extends Pick<EventEmitter, 'on' | 'removeAllListeners'> {
  readonly query: Query;
  readonly release: () => void;
}

/** What the adapter uses of a `pg.Pool`. It calls `connect` only for a connection to listen on. */
export interface AdapterPool {
  readonly query: Query;
  readonly connect: () => Promise<ListeningClient>;
}

/** What a Socket.IO server takes as its `adapter`. */
export type Adapter = ReturnType<typeof createAdapter>;

/**
 * Socket.IO's PostgreSQL adapter. It asks for a whole `pg.Pool`, so this file's test runs it on one
 * that has only the members above, and fails if a new release reaches for another.
 */
export function createPostgresAdapter(pool: AdapterPool, onError: (error: Error) => void): Adapter {
  // Servers of different releases share a database, so these two names never change.
  const names = { channelPrefix: 'arcade', tableName: 'room_attachments' };
  // PostgreSQL refuses a notification of 8,000 bytes, which the adapter would still send inline.
  const options = { ...names, payloadThreshold: 7999, errorHandler: onError };
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- held by that test
  return createAdapter(pool as pg.Pool, options);
}
