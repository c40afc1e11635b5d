import {
  reportSteps,
  stepsSchema,
  type Lesson,
  type Step,
  type WordReports,
} from '@sprout-arcade/lessons';
import type { Database } from '../database/open.js';
import { ONE_ROW, prepare } from '../database/prepare.js';
import type { Tables } from '../database/tables.js';

type Row = Tables['lessonPlays'];

/** One pupil of one lesson. */
type Place = Pick<Row, 'code' | 'pupil'>;

/** Each pupil's steps, in a row of their own. A row only grows, so its count of steps is its revision. */
export interface PlayStore {
  readonly read: (place: Place) => Promise<readonly Step[]>;
  /** Stores steps that are one more than those that were read. False if another request came first. */
  readonly append: (place: Place, steps: readonly Step[]) => Promise<boolean>;
  readonly remove: (place: Place) => Promise<void>;
  /** How many steps all of a lesson's pupils have taken. */
  readonly countSteps: (code: string) => Promise<number>;
  /** The reports of the pupils who have made a move, by id. */
  readonly reports: (lesson: Lesson) => Promise<ReadonlyMap<number, { words: WordReports }>>;
  /** Drops the reports that are kept so that only those which have changed are worked out again. */
  readonly forget: () => void;
}

const parseSteps = (text: string): readonly Step[] => stepsSchema.parse(JSON.parse(text));

/** The pupils' steps in a database. */
export function createPlayStore(database: Database): PlayStore {
  const { db } = database;
  const plays = db.selectFrom('lessonPlays');
  const select = prepare(database, ({ code, pupil }: Place) =>
    plays
      .select('steps')
      .where((row) => row.and({ code, pupil }))
      .limit(ONE_ROW),
  );
  const selectCounts = prepare(database, ({ code }: Pick<Row, 'code'>) =>
    plays.select(['pupil', 'stepCount']).where('code', '=', code),
  );
  const insert = prepare(database, ({ code, pupil, steps }: Omit<Row, 'stepCount'>) =>
    db
      .insertInto('lessonPlays')
      .values({ code, pupil, steps, stepCount: 1 })
      .onConflict((conflict) => conflict.doNothing()),
  );
  const update = prepare(database, ({ code, pupil, steps, stepCount }: Row) =>
    db
      .updateTable('lessonPlays')
      .set((row) => ({ steps, stepCount: row('stepCount', '+', 1) }))
      .where((row) => row.and({ code, pupil, stepCount })),
  );
  const known = new Map<string, Map<number, { stepCount: number; words: WordReports }>>();

  return {
    async read(place) {
      const [row] = (await select(place)).rows;
      return row ? parseSteps(row.steps) : [];
    },
    async append(place, steps) {
      const row = { ...place, steps: JSON.stringify(steps), stepCount: steps.length - 1 };
      return (await (row.stepCount === 0 ? insert(row) : update(row))).numAffectedRows === 1n;
    },
    async remove(place) {
      await db
        .deleteFrom('lessonPlays')
        .where((row) => row.and(place))
        .execute();
    },
    async countSteps(code) {
      return (await selectCounts({ code })).rows.reduce((sum, row) => sum + row.stepCount, 0);
    },
    async reports({ code, secretHash, activity }) {
      // Unlike its code, a lesson's secret is never given to a later one.
      const reports = new Map(known.get(secretHash));
      const changed = (await selectCounts({ code })).rows
        .filter(({ pupil, stepCount }) => reports.get(pupil)?.stepCount !== stepCount)
        .map(({ pupil }) => pupil);
      if (changed.length === 0) return reports;
      const rows = plays.selectAll().where('code', '=', code).where('pupil', 'in', changed);
      for (const { pupil, stepCount, steps } of await rows.execute()) {
        reports.set(pupil, { stepCount, words: reportSteps(activity, parseSteps(steps)) });
      }
      known.set(secretHash, reports);
      return reports;
    },
    forget: () => known.clear(),
  };
}
