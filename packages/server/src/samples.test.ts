import { readFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import type { Ticket } from '@sprout-arcade/dobble-core/room';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { SYSTEM_CLOCK } from './clock.js';
import { guestOf, rightClaim } from './testing/guest.js';
import { start, WORDS } from './testing/start.js';
import { emptyPostgres, emptySqlite, POSTGRES_URL } from './testing/stores.js';

// The first release wrote these samples. Every later one must open them, so they never change.
const sample = (name: string) => new URL(`../samples/version-2.${name}`, import.meta.url);

/** What each database's players were holding, and the time at which its server stopped. */
const PLAYERS = JSON.parse(readFileSync(sample('players.json'), 'utf8')) as Record<
  string,
  { now: number; gameId: number; ticket: Ticket }
>;

async function copySqlite() {
  const location = await emptySqlite();
  await copyFile(sample('sqlite'), location.file);
  return location;
}

/** Loads the dump into the test's own schema instead of `public`, and without psql's commands. */
async function loadPostgres() {
  const location = await emptyPostgres();
  const dump = readFileSync(sample('postgres.sql'), 'utf8');
  const pool = new pg.Pool({ connectionString: location.url });
  await pool
    .query(dump.replaceAll(/^\\.*|^.*'search_path'.*|\bpublic\./gm, ''))
    .finally(() => pool.end());
  return location;
}

describe.each([
  { name: 'SQLite', restore: copySqlite },
  ...(POSTGRES_URL ? [{ name: 'PostgreSQL', restore: loadPostgres }] : []),
])('a $name database of version 2', ({ name, restore }) => {
  const { now: stoppedAt, gameId, ticket } = PLAYERS[name]!;
  // The clock stands where it stopped, so that nothing has expired.
  const now = () => stoppedAt;
  const serve = async () =>
    start({
      database: await restore(),
      wordle: { words: WORDS, now },
      clock: { ...SYSTEM_CLOCK, now },
    });

  it('carries on a Sproutle game, and gives the next another id', async () => {
    const server = await serve();
    expect(await server.connect()).not.toBe(gameId);
    for (let guess = 3; guess < 6; guess++) {
      expect(await server.guess(gameId, 'geese')).toEqual({
        reply_status: 0,
        guess_results: [2, 2, 2, 0, 0],
      });
    }
    expect(await server.guess(gameId, 'geese')).toMatchObject({ reply_status: 4, answer: 'those' });
  });

  it('gives a player back their seat in the middle of a game', async () => {
    const guest = await guestOf(await serve());
    expect(await guest.ask({ type: 'rejoin', ...ticket })).toEqual({ ticket });
    const view = await guest.sees();
    expect(view.game).toMatchObject({
      players: [{ nickname: 'Ada' }, { nickname: 'Zoë' }],
      table: { unowned: 4, seats: [{ score: 1 }, { score: 2 }] },
    });
    expect(await guest.ask(rightClaim(view, 1))).toEqual({ verdict: 'right' });
  });
});
