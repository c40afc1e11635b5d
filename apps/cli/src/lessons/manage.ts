import { existsSync } from 'node:fs';
import { readCode } from '@sprout-arcade/lessons';
import {
  deleteLessons,
  listLessons,
  type DatabaseLocation,
  type ListedLesson,
} from '@sprout-arcade/server';
import { InputError } from '../failure.js';
import { print } from '../output.js';
import { chooseDatabase, explainOpenFailure, nameOf } from '../serve/database.js';
import { formatTable } from '../table.js';

/** Runs a task on the server's database. Opening a SQLite file that is not there would make one. */
async function onDatabase<Result>(
  database: DatabaseLocation,
  task: () => Promise<Result>,
  withNone: Result,
): Promise<Result> {
  if ('file' in database && !existsSync(database.file)) return withNone;
  return task().catch((error: unknown) => {
    throw explainOpenFailure(error, database);
  });
}

/** The local date. Swedish writes one as ISO 8601 does. */
const dateOf = (time: number): string => new Date(time).toLocaleDateString('sv');

function tableOf(lessons: readonly ListedLesson[]): string {
  const lines = formatTable([
    ['Code', 'Activity', 'Words', 'Pupils', 'State', 'Closes', 'Expires'],
    ...lessons.map(({ code, kind, words, pupils, phase, closesAt, expiresAt }) =>
      [code, kind, words, pupils, phase, dateOf(closesAt), dateOf(expiresAt)].map(String),
    ),
  ]).split('\n');
  // A title may be in any script, so it goes last, where its width does not matter.
  const titles = ['Title', ...lessons.map(({ title }) => title)];
  return lines.map((line, row) => `${line}  ${titles[row] ?? ''}`.trimEnd()).join('\n');
}

/** Runs `arcade lessons list`. */
export async function printLessons(asJson: boolean): Promise<void> {
  const database = chooseDatabase();
  const lessons = await onDatabase(database, () => listLessons(database), []);
  const text = lessons.length > 0 ? tableOf(lessons) : `No lessons are in ${nameOf(database)}.`;
  await print(`${asJson ? JSON.stringify({ lessons }) : text}\n`);
}

/** Runs `arcade lessons delete`. */
export async function removeLessons(typed: readonly string[], asJson: boolean): Promise<void> {
  const database = chooseDatabase();
  const codes = [...new Set(typed.map((code) => readCode(code) ?? code))];
  const unknown = await onDatabase(database, () => deleteLessons(database, codes), codes);
  if (unknown.length > 0) {
    throw new InputError(
      `no lesson in ${nameOf(database)} has the code ${unknown.join(' or ')}, so nothing was deleted. See arcade lessons list.`,
    );
  }
  await print(`${asJson ? JSON.stringify({ deleted: codes }) : `Deleted ${codes.join(', ')}.`}\n`);
}
