import fastify from 'fastify';
import { afterAll, onTestFinished } from 'vitest';
import { openDatabase, type DatabaseLocation } from '../database/open.js';
import { startServer, type ServerOptions } from '../server.js';
import { clientOf } from './client.js';

/** The answer is always THOSE. */
export const WORDS = { ordinary: { answers: ['those'], guesses: ['geese', 'crane'] } };

async function listen(options: Partial<ServerOptions>) {
  const database = { file: ':memory:' };
  const server = await startServer({ port: 0, wordle: { words: WORDS }, database, ...options });
  return { ...server, ...clientOf(`http://127.0.0.1:${server.address.port}`) };
}

/** A server on a free port, by default with SQLite in memory. It stops when the test ends. */
export async function start(options: Partial<ServerOptions> = {}) {
  const server = await listen(options);
  onTestFinished(server.stop);
  return server;
}

/** One server for all of a file's tests that cannot affect each other. It stops after the last. */
export async function startShared(options: Partial<ServerOptions> = {}) {
  const server = await listen(options);
  afterAll(server.stop);
  return server;
}

/** A migrated database, which is closed when the test ends. */
export async function open(location: DatabaseLocation) {
  const database = await openDatabase(location, fastify().log);
  onTestFinished(() => database.db.destroy());
  return database;
}
