// The routes of lessons. A key, secret or token goes in the header `Authorization: Bearer …`.
import {
  attemptSchema,
  commandSchema,
  LESSON_REFUSALS,
  newLessonSchema,
} from '@sprout-arcade/lessons';
import * as z from 'zod/mini';
import { failureSchema, type Route } from '../http.js';
import { findingSchema, playViewSchema, pupilViewSchema, teacherViewSchema } from './views.js';

/** The body of a failure. `refusal` is its reason, for a program, unless the status says it all. */
export const refusalSchema = z.extend(failureSchema, {
  refusal: z.optional(z.enum(LESSON_REFUSALS)),
});

function refusals(...statuses: number[]): Record<number, typeof refusalSchema> {
  return Object.fromEntries([...statuses, 429, 503].map((status) => [status, refusalSchema]));
}

/** The three kinds of bearer, for the OpenAPI document. */
export const SECURITY_SCHEMES = {
  teacherKey: { type: 'http', scheme: 'bearer', description: 'The key that the server prints' },
  lessonSecret: { type: 'http', scheme: 'bearer', description: 'The secret of one lesson' },
  pupilToken: { type: 'http', scheme: 'bearer', description: 'One pupil’s token in one lesson' },
} as const;

const AS_KEY_HOLDER: Record<string, string[]>[] = [{ teacherKey: [] }, {}];
const AS_TEACHER = [{ lessonSecret: [] }];
const AS_PUPIL = [{ pupilToken: [] }];

const LESSONS = '/api/v1/lessons';
const LESSON = `${LESSONS}/:code`;

const params = z.object({ code: z.string().check(z.describe('The join code, in either case')) });
const admission = z.object({ token: z.string(), view: pupilViewSchema });

/** Tells the teacher's page what this server offers. */
export const hostRoute = {
  method: 'GET',
  url: LESSONS,
  schema: {
    summary: 'Say whether the caller may make lessons, and which addresses links should use',
    security: AS_KEY_HOLDER,
    response: {
      200: z.object({
        mayCreate: z.boolean(),
        homeworkUrl: z
          .nullable(z.string())
          .check(z.describe('A static copy of the app for homework links, if the host named one')),
        networkUrl: z
          .nullable(z.string())
          .check(z.describe('For a caller on the server’s own computer: where others reach it')),
      }),
      ...refusals(),
    },
  },
} satisfies Route;

/** Makes a lesson. */
export const createRoute = {
  method: 'POST',
  url: LESSONS,
  schema: {
    summary: 'Make a lesson. Its secret is given only here',
    security: AS_KEY_HOLDER,
    body: newLessonSchema,
    response: {
      200: z.object({ secret: z.string(), view: teacherViewSchema }),
      ...refusals(400, 403, 413),
    },
  },
} satisfies Route;

/** Gives a teacher's view. */
export const resultsRoute = {
  method: 'GET',
  url: LESSON,
  schema: {
    summary: 'Read a lesson’s settings and results',
    security: AS_TEACHER,
    params,
    response: { 200: teacherViewSchema, ...refusals(403) },
  },
} satisfies Route;

/** Carries out a teacher's command. */
export const commandRoute = {
  method: 'POST',
  url: `${LESSON}/commands`,
  schema: {
    summary: 'Start, close or reopen a lesson, hide its names, or rename or remove a pupil',
    security: AS_TEACHER,
    params,
    body: commandSchema,
    response: { 200: teacherViewSchema, ...refusals(400, 403, 404, 409, 413) },
  },
} satisfies Route;

/** Takes a pasted pile of receipts. */
export const receiptsRoute = {
  method: 'POST',
  url: `${LESSON}/receipts`,
  schema: {
    summary: 'Add the receipts in some text to the results. Nothing else in it is kept',
    security: AS_TEACHER,
    params,
    body: z.object({ pile: z.string() }),
    response: {
      200: z.object({ findings: z.array(findingSchema), view: teacherViewSchema }),
      ...refusals(400, 403, 413),
    },
  },
} satisfies Route;

/** Deletes a lesson. */
export const deleteRoute = {
  method: 'DELETE',
  url: LESSON,
  schema: {
    summary: 'Delete a lesson, with its names and attempts',
    security: AS_TEACHER,
    params,
    response: { 200: z.object({ isDeleted: z.literal(true) }), ...refusals(403) },
  },
} satisfies Route;

/** Lets a new pupil in. */
export const joinRoute = {
  method: 'POST',
  url: `${LESSON}/pupils`,
  schema: {
    summary: 'Join a lesson',
    params,
    body: z.object({
      name: z.string(),
      joinKey: z
        .optional(z.string().check(z.minLength(16), z.maxLength(64)))
        .check(z.describe('Random, and secret. A retry that repeats it gets the same place')),
    }),
    response: { 200: admission, ...refusals(400, 404, 409, 413) },
  },
} satisfies Route;

/** Lets a pupil in on another device. */
export const resumeRoute = {
  method: 'POST',
  url: `${LESSON}/devices`,
  schema: {
    summary: 'Carry on with a personal code',
    params,
    body: z.object({ personalCode: z.string() }),
    response: { 200: admission, ...refusals(400, 404, 413) },
  },
} satisfies Route;

/** Gives a pupil's view. */
export const playRoute = {
  method: 'GET',
  url: `${LESSON}/play`,
  schema: {
    summary: 'Read a pupil’s own place in a lesson',
    security: AS_PUPIL,
    params,
    response: { 200: pupilViewSchema, ...refusals(403) },
  },
} satisfies Route;

/** Plays an attempt. */
export const attemptRoute = {
  method: 'POST',
  url: `${LESSON}/attempts`,
  schema: {
    summary: 'Make a move. It is stored before it is answered, and a retry gets the first reply',
    security: AS_PUPIL,
    params,
    body: attemptSchema,
    response: { 200: playViewSchema, ...refusals(400, 403, 409, 413) },
  },
} satisfies Route;
