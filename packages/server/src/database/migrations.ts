import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Connection } from './connection.js';
import type { Queries } from './tables.js';

/** One step from a version of the tables to the next. */
export type Migration = (db: Queries, connection: Connection) => Promise<void>;

const addWordleGames: Migration = async (db, { bigInteger }) => {
  await db.schema
    .createTable('wordleGames')
    .addColumn('id', bigInteger, (column) => column.primaryKey())
    .addColumn('answer', 'text', (column) => column.notNull())
    .addColumn('guessCount', 'integer', (column) => column.notNull())
    .addColumn('expiresAt', bigInteger, (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('wordleLedger')
    .addColumn('secret', 'text', (column) => column.primaryKey())
    .addColumn('gamesOpened', bigInteger, (column) => column.notNull())
    .addColumn('placesTaken', 'integer', (column) => column.notNull())
    .execute();
  await db
    .insertInto('wordleLedger')
    .values({ secret: randomBytes(32).toString('hex'), gamesOpened: 0, placesTaken: 0 })
    .execute();
};

const addRooms: Migration = async (db, { bigInteger }) => {
  await db.schema
    .createTable('rooms')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('expiresAt', bigInteger, (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('roomAllowances')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('used', 'integer', (column) => column.notNull())
    .addColumn('expiresAt', bigInteger, (column) => column.notNull())
    .execute();
  // Socket.IO's PostgreSQL adapter passes long messages through this. On SQLite it stays empty.
  await db.schema
    .createTable('roomAttachments')
    .addColumn('id', 'bigserial', (column) => column.primaryKey())
    .addColumn('createdAt', 'timestamptz', (column) => column.defaultTo(sql`current_timestamp`))
    .addColumn('payload', 'bytea')
    .execute();
};

const addLetterRules: Migration = async (db) => {
  await db.schema.alterTable('wordleGames').addColumn('rules', 'text').execute();
};

const addLessons: Migration = async (db, { bigInteger }) => {
  await db.schema
    .createTable('lessons')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('expiresAt', bigInteger, (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('lessonPlays')
    .addColumn('code', 'text', (column) => column.references('lessons.code').onDelete('cascade'))
    .addColumn('pupil', 'integer')
    .addColumn('stepCount', 'integer', (column) => column.notNull())
    .addColumn('steps', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('lessonPlaysKey', ['code', 'pupil'])
    .execute();
};

const addKeptGuesses: Migration = async (db) => {
  await db.schema.alterTable('wordleGames').addColumn('guesses', 'text').execute();
};

const addRoomDecks: Migration = async (db) => {
  await db.schema
    .createTable('roomDecks')
    .addColumn('code', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('symbols', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('roomDecksKey', ['code', 'name'])
    .execute();
};

/** Several changes that make one version. */
function together(...steps: Migration[]): Migration {
  return async (db, connection) => {
    for (const step of steps) await step(db, connection);
  };
}

/** A migration's version is its place here, from 1. Add to the end, and never change one. */
export const MIGRATIONS: readonly Migration[] = [
  addWordleGames,
  addRooms,
  together(addLetterRules, addKeptGuesses, addRoomDecks, addLessons),
];

async function applyMissing(
  db: Queries,
  connection: Connection,
  migrations: readonly Migration[],
): Promise<void> {
  await db.schema
    .createTable('arcadeMigrations')
    .ifNotExists()
    .addColumn('version', 'integer', (column) => column.primaryKey())
    .execute();
  const applied = (await db.selectFrom('arcadeMigrations').select('version').execute()).length;
  if (applied > migrations.length) {
    throw new Error(
      `its tables are version ${applied}, and this release knows only ${migrations.length}. ` +
        'Install a newer release',
    );
  }
  for (const [index, migration] of migrations.entries()) {
    if (index < applied) continue;
    await migration(db, connection);
    await db
      .insertInto('arcadeMigrations')
      .values({ version: index + 1 })
      .execute();
  }
}

/**
 * Brings the tables up to date, wholly or not at all, and one server at a time. Kysely's own
 * migrator takes neither a lock nor a transaction on SQLite.
 */
export async function migrate(
  db: Queries,
  connection: Connection,
  migrations = MIGRATIONS,
): Promise<void> {
  await db.connection().execute(async (held) => {
    for (const statement of connection.beginMigration) await sql.raw(statement).execute(held);
    try {
      await applyMissing(held, connection, migrations);
      await sql`commit`.execute(held);
    } catch (error) {
      await sql`rollback`.execute(held);
      throw error;
    }
  });
}
