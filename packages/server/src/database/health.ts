import { sql } from 'kysely';
import { orUnavailable, UnavailableError } from '../unavailable.js';
import type { Database } from './open.js';
import type { Queries, Tables } from './tables.js';

/** The tables that requests need, besides the one that is written to. */
const TABLES: readonly (keyof Tables)[] = [
  'wordleLedger',
  'wordleGames',
  'rooms',
  'roomDecks',
  'lessons',
  'lessonPlays',
];

/** Too long for a page of SQLite's index, so that storing it needs room, as a new game may. */
const PROBE_KEY = 'health'.padEnd(2000);

/** Reads each table, and commits a write that leaves nothing behind. Only a commit reaches the disk. */
function probe(db: Queries): Promise<void> {
  return db.transaction().execute(async (held) => {
    for (const table of TABLES) await sql`select 1 from ${sql.table(table)} limit 1`.execute(held);
    const row = { key: PROBE_KEY, used: 0, expiresAt: 0 };
    await held.insertInto('roomAllowances').values(row).execute();
    await held.deleteFrom('roomAllowances').where('key', '=', PROBE_KEY).execute();
  });
}

/**
 * Returns a check that rejects unless games can be stored. It has no rate limit, so the checks that
 * overlap share one write.
 */
export function createHealthCheck({ db, isDamaged }: Database): () => Promise<void> {
  let running: Promise<void> | undefined;
  return async () => {
    if (isDamaged()) throw new UnavailableError('The database is damaged. Restore a backup.');
    running ??= probe(db).finally(() => (running = undefined));
    await orUnavailable(running);
  };
}
