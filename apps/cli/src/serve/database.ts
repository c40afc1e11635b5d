import { join } from 'node:path';
import { CannotOpenError, type DatabaseLocation } from '@sprout-arcade/server';
import { dataFolder } from '../data-folder.js';
import { InputError } from '../failure.js';

/** PostgreSQL at `DATABASE_URL`, or else a SQLite file in the data folder. */
export function chooseDatabase(): DatabaseLocation {
  const url = process.env.DATABASE_URL ?? '';
  if (url === '') return { file: join(dataFolder(), 'server.sqlite') };
  if (/^postgres(ql)?:\/\//.test(url)) return { url };
  throw new InputError('DATABASE_URL must start with postgres://. Unset it to use a SQLite file.');
}

/** What to call the database in a message. It is never the URL, which may hold a password. */
export function nameOf(database: DatabaseLocation): string {
  return 'file' in database ? database.file : 'the database at DATABASE_URL';
}

/** A failure to open a database as the user should read it. Any other error comes back as it is. */
export function explainOpenFailure(error: unknown, database: DatabaseLocation): unknown {
  if (!(error instanceof CannotOpenError)) return error;
  return new InputError(`cannot open ${nameOf(database)}: ${error.message}.`);
}
