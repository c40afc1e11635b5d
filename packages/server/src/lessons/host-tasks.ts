// What a host can do from the command, straight on the database, whether or not a server is running.
import { phaseOf, type Activity, type Phase } from '@sprout-arcade/lessons';
import { openDatabase, type DatabaseLocation } from '../database/open.js';
import { LessonStore } from './lesson-store.js';

/** A lesson as a host sees it, with no pupil's name or result. Times are milliseconds since 1970. */
export interface ListedLesson extends Pick<Activity, 'title' | 'kind'> {
  readonly code: string;
  readonly phase: Phase;
  readonly words: number;
  readonly pupils: number;
  readonly closesAt: number;
  readonly expiresAt: number;
}

const SILENT = { debug: () => undefined, warn: () => undefined };

async function withLessons<Result>(
  location: DatabaseLocation,
  task: (lessons: LessonStore, codes: string[]) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(location, SILENT);
  try {
    const lessons = new LessonStore(database, Date.now);
    await lessons.sweep();
    const all = database.db.selectFrom('lessons').select('code').orderBy('expiresAt');
    return await task(
      lessons,
      (await all.execute()).map(({ code }) => code),
    );
  } finally {
    await database.db.destroy();
  }
}

/** A database's lessons, the soonest to expire first. */
export function listLessons(location: DatabaseLocation): Promise<ListedLesson[]> {
  return withLessons(location, async (lessons, codes) => {
    const listed: ListedLesson[] = [];
    for (const code of codes) {
      const stored = await lessons.read(code);
      if ('refusal' in stored) continue;
      const { activity, pupils, receipts, closesAt, closedAt, expiresAt } = stored.state;
      listed.push({
        code,
        title: activity.title,
        kind: activity.kind,
        phase: phaseOf(stored.state, Date.now()),
        words: activity.words.length,
        pupils: pupils.length + receipts.length,
        closesAt: Math.min(closesAt, closedAt ?? Infinity),
        expiresAt,
      });
    }
    return listed;
  });
}

/** Deletes lessons by code. If any code is unknown it deletes none, and gives the unknown ones. */
export function deleteLessons(
  location: DatabaseLocation,
  chosen: readonly string[],
): Promise<string[]> {
  return withLessons(location, async (lessons, codes) => {
    const unknown = chosen.filter((code) => !codes.includes(code));
    if (unknown.length === 0) for (const code of chosen) await lessons.remove(code);
    return unknown;
  });
}
