import fastify from 'fastify';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { open } from '../testing/start.js';
import { emptyPostgres, POSTGRES_URL } from '../testing/stores.js';
import { openDatabase } from './open.js';
import { clientConfig } from './postgres-url.js';

it.each([
  ['sslmode=require', { rejectUnauthorized: false }],
  ['application_name=a&sslmode=prefer&port=1', { rejectUnauthorized: false }],
  ['sslmode=no-verify', { rejectUnauthorized: false }],
  ['sslmode=verify-full', {}],
  ['sslmode=disable', false],
])('a URL with %s asks this of TLS: %j', (query, ssl) => {
  expect(new pg.Client(clientConfig(`postgres://ann@db.test/games?${query}`)).ssl).toEqual(ssl);
});

it.runIf(POSTGRES_URL)(
  'a server waits for another’s migration past its usual deadline, and says so',
  async () => {
    const location = await emptyPostgres();
    const { beginMigration } = await open(location);
    const other = new pg.Client(location.url);
    await other.connect();
    onTestFinished(() => other.end());
    for (const statement of beginMigration) await other.query(statement);

    const lines: string[] = [];
    const { log } = fastify({ logger: { stream: { write: (line) => void lines.push(line) } } });
    const opening = openDatabase(location, log);
    await expect.poll(() => lines.join(), { timeout: 60_000 }).toContain('waiting for a migration');
    await other.query('select pg_sleep(0.2); commit');
    const { db } = await opening;
    expect(await db.selectFrom('rooms').selectAll().execute()).toEqual([]);
    await db.destroy();
  },
);
