import { LESSON_LIMITS, type LessonRefusal, type Refused } from '@sprout-arcade/lessons';
import { RefusalError } from '../http/failures.js';
import { orUnavailable } from '../unavailable.js';

const { pupils, nameLength, attemptLength, pileLength, mostOpenDays } = LESSON_LIMITS;

/** The status and message of each refusal, for a programmer. Pages word the refusal themselves. */
const FAILURES: Record<LessonRefusal, readonly [status: number, message: string]> = {
  invalid: [400, 'That move does not fit the task.'],
  version: [503, 'A newer release stored this lesson. Update this server.'],
  'too-fast': [429, 'Too many requests. Try again shortly.'],
  unavailable: [503, 'The database is not answering. Try again shortly.'],
  'needs-key': [403, 'Making a lesson needs the key in the address that the server prints.'],
  'bad-list': [400, 'The list cannot be played.'],
  'bad-date': [400, `The closing date must be within the next ${mostOpenDays} days.`],
  'server-full': [503, 'This server holds as many lessons as it may. Delete one.'],
  'too-many-lessons': [429, 'This address has made too many lessons in the last hour.'],
  'no-lesson': [404, 'No lesson has that code.'],
  'no-pupil': [404, 'This lesson has no such pupil.'],
  'no-access': [403, 'That token opens no lesson with that code.'],
  'too-many-guesses': [429, 'This address has tried too many wrong codes. Try again later.'],
  'lesson-full': [409, `A lesson holds ${pupils} pupils.`],
  'bad-name': [400, `A name is 1 to ${nameLength} characters of plain text.`],
  'name-taken': [409, 'Another pupil has that name.'],
  'not-started': [409, 'The teacher has not started the lesson.'],
  closed: [409, 'The lesson is closed.'],
  stale: [409, 'That is not the pupil’s next step. Read their place again.'],
  empty: [400, 'The attempt is blank.'],
  'too-long': [400, `An attempt may have ${attemptLength} characters, and a pile ${pileLength}.`],
  'wrong-length': [400, 'A guess must have as many letters as the word.'],
  repeated: [409, 'That has been tried already.'],
  'another-word': [409, 'That fits the clue, but it is another word of the list.'],
};

/** The error that sends a refusal. Any `problem` that it names goes into the message. */
export function refusalError(refused: Refused): RefusalError {
  const [status, message] = FAILURES[refused.refusal];
  const detail = 'problem' in refused ? ` ${JSON.stringify(refused.problem)}` : '';
  return new RefusalError(status, refused.refusal, message + detail);
}

/** What a service answers, or else an error for its refusal or for the database's failure. */
export async function orRefuse<Reply extends object>(
  work: Promise<Reply | Refused>,
): Promise<Reply> {
  const reply = await orUnavailable(work);
  if ('refusal' in reply) throw refusalError(reply);
  return reply;
}
