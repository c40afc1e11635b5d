import fastify from 'fastify';
import { onTestFinished } from 'vitest';
import { openDatabase, type DatabaseLocation } from '../database/open.js';
import { startServer, type ServerOptions } from '../server.js';
import { clientOf } from './client.js';
import { emptySqlite } from './stores.js';

/** The answer is always THOSE. */
export const WORDS = { ordinary: { answers: ['those'], guesses: ['geese', 'crane'] } };

/** A server on a free port, by default on a new SQLite file. It stops when the test ends. */
export async function start(options: Partial<ServerOptions> = {}) {
  const database = options.database ?? (await emptySqlite());
  const server = await startServer({ port: 0, wordle: { words: WORDS }, ...options, database });
  onTestFinished(server.stop);
  return { ...server, ...clientOf(`http://127.0.0.1:${server.address.port}`) };
}

/** A migrated database, which is closed when the test ends. */
export async function open(location: DatabaseLocation) {
  const database = await openDatabase(location, fastify().log);
  onTestFinished(() => database.db.destroy());
  return database;
}
