import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { open } from '../testing/start.js';
import { STORES } from '../testing/stores.js';
import { migrate, MIGRATIONS, type Migration } from './migrations.js';
import type { Database } from './open.js';

const addTable: Migration = async (db) => {
  await sql`create table later (n integer)`.execute(db);
};

const versionOf = async ({ db }: Database) =>
  (await db.selectFrom('arcadeMigrations').selectAll().execute()).length;

describe.each(STORES)('on $name', ({ empty }) => {
  it('a later migration runs once, and keeps what was stored', async () => {
    const database = await open(await empty());
    const ledger = database.db.selectFrom('wordleLedger').selectAll();
    const before = await ledger.execute();
    await migrate(database.db, database, [...MIGRATIONS, addTable]);
    await migrate(database.db, database, [...MIGRATIONS, addTable]);
    expect(await versionOf(database)).toBe(MIGRATIONS.length + 1);
    expect(await ledger.execute()).toEqual(before);
  });

  it('a migration that fails leaves nothing behind', async () => {
    const database = await open(await empty());
    await expect(
      migrate(database.db, database, [...MIGRATIONS, addTable, addTable]),
    ).rejects.toThrow('already exists');
    expect(await versionOf(database)).toBe(MIGRATIONS.length);
    await expect(sql`select * from later`.execute(database.db)).rejects.toThrow('later');
  });

  it('tables from a newer release are refused', async () => {
    const location = await empty();
    const database = await open(location);
    await migrate(database.db, database, [...MIGRATIONS, addTable]);
    await expect(open(location)).rejects.toThrow('Install a newer release');
  });
});
