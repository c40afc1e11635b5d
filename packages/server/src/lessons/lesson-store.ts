import { readLesson, type Lesson, type Refused } from '@sprout-arcade/lessons';
import { sql } from 'kysely';
import type { Database } from '../database/open.js';
import { ONE_ROW, prepare } from '../database/prepare.js';
import { RevisionedStore, type Stored } from '../groups/revisioned-store.js';

type Version = Pick<Lesson, 'code' | 'expiresAt'> & { readonly revision: number };

/**
 * The stored lessons, without their pupils' steps. Every attempt needs its lesson, which is long and
 * seldom changes, so one that has been read is used again for as long as its row has that revision.
 */
export class LessonStore extends RevisionedStore<Lesson, Refused> {
  readonly #database: Database;
  readonly #now: () => number;
  readonly #known = new Map<string, Stored<Lesson>>();
  readonly #findVersion: (version: Version) => Promise<{ readonly rows: unknown[] }>;

  constructor(database: Database, now: () => number) {
    super(database.db, now, {
      table: 'lessons',
      parse: readLesson,
      missing: { refusal: 'no-lesson' },
      unreadable: { refusal: 'version' },
    });
    this.#database = database;
    this.#now = now;
    this.#findVersion = prepare(database, (version: Version) =>
      database.db
        .selectFrom('lessons')
        .select('revision')
        .where('code', '=', version.code)
        .where('revision', '=', version.revision)
        // This tells a lesson from a later one that was given the same code.
        .where('expiresAt', '=', version.expiresAt)
        .limit(ONE_ROW),
    );
  }

  override async read(code: string): Promise<Stored<Lesson> | Refused> {
    const known = this.#known.get(code);
    if (known && known.state.expiresAt > this.#now()) {
      const { revision, state } = known;
      const { rows } = await this.#findVersion({ code, revision, expiresAt: state.expiresAt });
      if (rows.length > 0) return known;
    }
    const stored = await super.read(code);
    if ('refusal' in stored) this.#known.delete(code);
    else this.#known.set(code, stored);
    return stored;
  }

  override async remove(code: string): Promise<boolean> {
    const isRemoved = await super.remove(code);
    this.#known.delete(code);
    await this.erase();
    return isRemoved;
  }

  /** It also forgets what has been read, so memory holds only the lessons that are in use. */
  override async sweep(): Promise<boolean> {
    this.#known.clear();
    const isAnyRemoved = await super.sweep();
    if (isAnyRemoved) await this.erase();
    return isAnyRemoved;
  }

  /** Leaves no copy of what has been deleted, as far as the database allows. */
  async erase(): Promise<void> {
    const { db, erase } = this.#database;
    for (const statement of erase) await sql.raw(statement).execute(db);
  }
}
