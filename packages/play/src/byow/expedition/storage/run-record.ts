import {
  CREATURES,
  HAZARDS,
  HEROES,
  summaryOf,
  writeLink,
  type Cause,
  type Ending,
  type HeroKind,
  type Run,
  type Setup,
} from '@sprout-arcade/byow-core/expedition';
import * as z from 'zod/mini';
import { jsonFormat } from '../../../format.js';
import { CONFLICT, type StoredFormat } from '../../../stored-format.js';
import { spareNames } from '../../storage/run-items.js';
import { HISTORY_FOLDER } from './run-format.js';

/** The heroes, in menu order. */
export const HERO_KINDS = Object.keys(HEROES) as HeroKind[];

/** A run's line in the history. Its figures spare a list from replaying every run. Opening it uses `link`. */
export interface RunRecord {
  readonly link: string;
  readonly setup: Setup;
  /** The day whose daily expedition it is, or null. */
  readonly date: string | null;
  readonly ending: Ending | null;
  readonly score: number | null;
  readonly depth: number;
}

/** The record of a run as it stands. */
export function recordOf(run: Run): RunRecord {
  const { setup, date, ending, score, depth } = summaryOf(run);
  return { link: writeLink(run), setup, date, ending, score: score?.total ?? null, depth };
}

/** The name of a finished run in the history, given when it ended. */
export function recordName({ setup }: RunRecord, at: number): string {
  return `${HISTORY_FOLDER}/${setup.seed}-${at}.json`;
}

/** A finished run. It is written once, so a backup's records simply join this device's. */
export function recordFormat(): StoredFormat<RunRecord> {
  const causes = ['hero', 'blast', 'plant', ...HAZARDS, ...Object.keys(CREATURES)] as Cause[];
  const schema = z.object({
    link: z.string(),
    setup: z.object({
      seed: z.string().check(z.regex(/^\d+$/)),
      hero: z.enum(HERO_KINDS),
      level: z.int(),
      isRelaxed: z.boolean(),
    }),
    date: z.nullable(z.iso.date()),
    ending: z.union([
      z.object({ kind: z.enum(['won', 'abandoned']) }),
      z.object({ kind: z.literal('died'), cause: z.enum(causes) }),
    ]),
    score: z.nullable(z.int()),
    depth: z.int(),
  });
  return {
    ...jsonFormat<RunRecord>(schema),
    kind: 'runs',
    names: /^byow-expeditions\/\d+-\d+\.json$/,
    merge: (mine, theirs) => (mine.link === theirs.link ? mine : CONFLICT),
    spareName: spareNames(recordName),
  };
}
