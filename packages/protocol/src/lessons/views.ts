// The schemas of what the server sends. A field that is not named here cannot reach a pupil.
import {
  ACTIVITY_KINDS,
  activitySchema,
  FINDINGS,
  MARKS,
  PHASES,
  type Finding,
  type PlayView,
  type PupilView,
  type TeacherView,
} from '@sprout-arcade/lessons';
import { GuessResult } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';

function listOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> {
  return z.readonly(z.array(item));
}

const texts = listOf(z.string());
const entry = { word: z.string(), clue: z.string() };
const time = z.int().check(z.describe('Milliseconds since 1970'));

const turnReport = z.object({ mark: z.enum(MARKS), tries: z.int(), isOver: z.boolean() });
const wordReport = z.extend(turnReport, {
  misspelling: z.optional(z.string()),
  mistakes: z.optional(listOf(z.readonly(z.tuple([z.int(), z.int()])))),
  again: z.optional(turnReport),
});

const tiles = {
  shape: z.nullable(z.object({ length: z.int(), marks: texts })),
  rows: listOf(
    z.object({ letters: texts, results: listOf(z.literal(Object.values(GuessResult))) }),
  ),
};

const task = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('spell'),
    clue: z.string(),
    say: z.nullable(z.object({ text: z.string(), language: z.string() })),
    isGuessed: z.boolean(),
    direction: z.enum(['ltr', 'rtl']),
    ...tiles,
    triesLeft: z.int(),
  }),
  z.object({
    kind: z.literal('match'),
    words: texts,
    clues: texts,
    mistakes: listOf(z.object({ word: z.int(), clue: z.int() })),
    triesLeft: z.int(),
  }),
]);

/** What a pupil sees of their own play. */
export const playViewSchema: z.ZodMiniType<PlayView, PlayView> = z.object({
  step: z.int().check(z.describe('The next attempt carries it')),
  position: z.int(),
  total: z.int(),
  isAgain: z.boolean(),
  isFinished: z.boolean(),
  task: z.nullable(task),
  ended: z.nullable(z.object({ ...entry, isFound: z.boolean(), isMissed: z.boolean(), ...tiles })),
  results: listOf(z.object({ ...entry, report: wordReport })),
});

/** All that a pupil sees. */
export const pupilViewSchema: z.ZodMiniType<PupilView, PupilView> = z.object({
  title: z.string(),
  kind: z.enum(ACTIVITY_KINDS),
  letters: texts,
  name: z.string(),
  phase: z.enum(PHASES),
  personalCode: z.nullable(z.string()),
  closesAt: z.nullable(time),
  play: playViewSchema,
});

/** All that a teacher sees. */
export const teacherViewSchema: z.ZodMiniType<TeacherView, TeacherView> = z.object({
  code: z.string(),
  activity: activitySchema,
  phase: z.enum(PHASES),
  hidesNames: z.boolean(),
  closesAt: time,
  expiresAt: time,
  pupils: listOf(
    z.object({
      id: z.union([z.int(), z.string()]),
      name: z.string(),
      personalCode: z.nullable(z.string()),
      isSelfReported: z.boolean(),
      done: z.int(),
      right: z.int(),
      missed: z.int(),
      attempts: z.int(),
      isFinished: z.boolean(),
      words: listOf(z.nullable(wordReport)),
    }),
  ),
});

/** What became of one receipt in a pile. */
export const findingSchema: z.ZodMiniType<Finding, Finding> = z.object({
  code: z.enum(FINDINGS),
  line: z.int(),
  name: z.string(),
});
