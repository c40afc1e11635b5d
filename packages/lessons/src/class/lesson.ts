import * as z from 'zod/mini';
import { activitySchema, makeActivity, type Activity, type ActivityProblem } from '../activity.js';
import { receiptsSchema, type HeldReceipt } from '../homework/pile.js';
import { DAY_MS, LESSON_LIMITS } from '../limits.js';
import type { Refused } from '../refusal.js';

const VERSION = 1;

/** A pupil who has joined. Their steps are kept apart, so that no two pupils' moves collide. */
export interface Pupil {
  readonly id: number;
  readonly name: string;
  readonly personalCode: string;
  readonly seed: number;
  /** The hash of the key that they joined with, by which a second try at joining is recognised. */
  readonly joinHash: string;
  /** The hashes of their devices' tokens, oldest first. */
  readonly tokenHashes: readonly string[];
}

/** A lesson on a server. Times are milliseconds since 1970. */
export interface Lesson {
  readonly version: typeof VERSION;
  readonly code: string;
  /** The hash of the teacher's secret. */
  readonly secretHash: string;
  readonly activity: Activity;
  readonly isStarted: boolean;
  readonly hidesNames: boolean;
  readonly closesAt: number;
  /** When the teacher closed it, unless they have reopened it since. */
  readonly closedAt: number | null;
  readonly expiresAt: number;
  /** How many of the teacher's commands it has had. Each may change what a pupil sees. */
  readonly commands: number;
  readonly nextId: number;
  readonly pupils: readonly Pupil[];
  readonly receipts: readonly HeldReceipt[];
}

/** A lesson waits only if its teacher is to start everyone together. */
export const PHASES = ['waiting', 'open', 'closed'] as const;

/** One of `PHASES`. */
export type Phase = (typeof PHASES)[number];

/** What a teacher asks for. */
export interface NewLesson {
  readonly activity: Activity;
  /** Whether pupils wait until the teacher starts them. */
  readonly startsTogether?: boolean;
  readonly closesAt?: number;
}

/** A new lesson, as it is sent. */
export const newLessonSchema = z.object({
  activity: activitySchema,
  startsTogether: z.optional(z.boolean()),
  closesAt: z.optional(z.int()),
}) satisfies z.ZodMiniType<NewLesson>;

const lessonSchema: z.ZodMiniType<Lesson> = z.object({
  version: z.literal(VERSION),
  code: z.string(),
  secretHash: z.string(),
  activity: activitySchema,
  isStarted: z.boolean(),
  hidesNames: z.boolean(),
  closesAt: z.number(),
  closedAt: z.nullable(z.number()),
  expiresAt: z.number(),
  commands: z.int(),
  nextId: z.int(),
  pupils: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      personalCode: z.string(),
      seed: z.uint32(),
      joinHash: z.string(),
      tokenHashes: z.array(z.string()),
    }),
  ),
  receipts: receiptsSchema,
});

/** A stored lesson, or null if this release cannot read it. */
export function readLesson(data: unknown): Lesson | null {
  return lessonSchema.safeParse(data).data ?? null;
}

/** Whether a lesson can be played at a time. */
export function phaseOf({ isStarted, closesAt, closedAt }: Lesson, now: number): Phase {
  if (closedAt !== null || now >= closesAt) return 'closed';
  return isStarted ? 'open' : 'waiting';
}

type Dates = Pick<Lesson, 'closesAt' | 'closedAt' | 'expiresAt'>;

/** A lesson's dates. It expires a fixed time after it closes, whichever way it does. */
export function datesOf(closesAt: number, closedAt: number | null): Dates {
  const end = Math.min(closesAt, closedAt ?? Infinity);
  return { closesAt, closedAt, expiresAt: end + LESSON_LIMITS.keptDays * DAY_MS };
}

/** The dates of a lesson that is open from now until a closing date, or for the usual time. */
export function openUntil(
  now: number,
  closesAt = now + LESSON_LIMITS.openDays * DAY_MS,
): Dates | Refused {
  // The extra day allows for the end of the last one, in any time zone.
  const isInRange = closesAt > now && closesAt <= now + (LESSON_LIMITS.mostOpenDays + 1) * DAY_MS;
  return isInRange ? datesOf(closesAt, null) : { refusal: 'bad-date' };
}

/** A lesson that nobody has joined. */
export function createLesson(
  request: NewLesson,
  { code, secretHash, now }: Pick<Lesson, 'code' | 'secretHash'> & { readonly now: number },
): Lesson | (Refused & { readonly problem?: ActivityProblem }) {
  const made = makeActivity(request.activity);
  if ('problem' in made) return { refusal: 'bad-list', problem: made.problem };
  const dates = openUntil(now, request.closesAt);
  if ('refusal' in dates) return dates;
  return {
    version: VERSION,
    code,
    secretHash,
    activity: made.activity,
    isStarted: !request.startsTogether,
    hidesNames: false,
    ...dates,
    commands: 0,
    nextId: 1,
    pupils: [],
    receipts: [],
  };
}
