import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import type { DatabaseLocation } from '../database/open.js';

/** The PostgreSQL server to test on as well, or '' to test on SQLite alone. */
export const POSTGRES_URL = process.env.DATABASE_URL ?? '';

/** A SQLite file that does not exist yet, in a folder that is removed when the test ends. */
export async function emptySqlite() {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return { file: join(folder, 'server.sqlite') };
}

/** A URL that sees only a new schema, which is dropped when the test ends. */
export async function emptyPostgres() {
  const schema = `arcade_test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Pool({ connectionString: POSTGRES_URL });
  await admin.query(`create schema ${schema}`);
  onTestFinished(async () => {
    await admin.query(`drop schema ${schema} cascade`);
    await admin.end();
  });
  const url = new URL(POSTGRES_URL);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { url: url.href };
}

/** Each kind of database that is at hand, for `describe.each`. */
export const STORES: { name: string; empty: () => Promise<DatabaseLocation> }[] = [
  { name: 'SQLite', empty: emptySqlite },
  ...(POSTGRES_URL ? [{ name: 'PostgreSQL', empty: emptyPostgres }] : []),
];
