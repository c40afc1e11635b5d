/** Every reason for which a request about a lesson can be turned down. */
export const LESSON_REFUSALS = [
  // The request, and the server.
  'invalid',
  'version',
  'too-fast',
  'unavailable',
  // Making a lesson.
  'needs-key',
  'bad-list',
  'bad-date',
  'server-full',
  'too-many-lessons',
  // Getting in.
  'no-lesson',
  'no-pupil',
  'no-access',
  'too-many-guesses',
  'lesson-full',
  'bad-name',
  'name-taken',
  // Making a move. None of these costs a try.
  'not-started',
  'closed',
  'stale',
  'empty',
  'too-long',
  'wrong-length',
  'repeated',
  'another-word',
] as const;

/** One of `LESSON_REFUSALS`. */
export type LessonRefusal = (typeof LESSON_REFUSALS)[number];

/** The result of a request that changed nothing. */
export interface Refused {
  readonly refusal: LessonRefusal;
}
