import { readFile, writeFile } from 'node:fs/promises';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { open, start } from '../testing/start.js';
import { emptySqlite } from '../testing/stores.js';
import { createHealthCheck } from './health.js';
import { CannotOpenError } from './open.js';

const PAGE_BYTES = 4096;

/** The statuses of a server that starts on a file of 100 games, after one table's first page is spoilt. */
async function statusesAfter(spoiltTable?: string) {
  const [original, database] = [await emptySqlite(), await emptySqlite()];
  const first = await start({ database: original });
  await Promise.all(Array.from({ length: 100 }, first.connect));
  await first.stop();
  const file = new Libsql(original.file);
  const tables = file.prepare('select name, rootpage from sqlite_schema').all() as {
    name: string;
    rootpage: number;
  }[];
  file.close();
  const bytes = await readFile(original.file);
  const page = tables.find(({ name }) => name === spoiltTable)?.rootpage;
  if (page) bytes.fill(0xff, (page - 1) * PAGE_BYTES, page * PAGE_BYTES);
  await writeFile(database.file, bytes);

  const server = await start({ database });
  return [(await server.get('/healthz')).status, (await server.post('/connect')).status];
}

it('a sound file is healthy', async () => {
  expect(await statusesAfter()).toEqual([200, 200]);
});

it('a damaged file is not', async () => {
  expect(await statusesAfter('wordle_games')).toEqual([503, 503]);
});

it('a file too damaged to start on is refused, with what to do', async () => {
  // The server reads its secret from this index as it starts.
  const refusal: unknown = await statusesAfter('sqlite_autoindex_wordle_ledger_1').catch(
    (error: unknown) => error,
  );
  expect(refusal).toBeInstanceOf(CannotOpenError);
  expect(String(refusal)).toContain('Restore a backup');
});

it.each([
  ['read-only', 'query_only = 1', 'query_only = 0'],
  ['full', 'max_page_count = 1', 'max_page_count = 100000'],
])('a %s file is unhealthy until it is mended', async (_name, spoil, mend) => {
  const database = await open(await emptySqlite());
  const check = createHealthCheck(database);
  // A select is not wrapped in a transaction, but these settings can only be changed by a pragma.
  const set = (pragma: string) => sql.raw(`pragma ${pragma}`).execute(database.db);
  await database.db.transaction().execute((db) => sql.raw(`pragma ${spoil}`).execute(db));
  await expect(check()).rejects.toThrow('not answering');
  await set(mend);
  await Promise.all([check(), check()]);
  expect(await database.db.selectFrom('roomAllowances').selectAll().execute()).toEqual([]);
});
