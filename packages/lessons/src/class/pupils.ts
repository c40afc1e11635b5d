import { nicknameKey, readNickname } from '@sprout-arcade/dobble-core/room';
import { LESSON_LIMITS } from '../limits.js';
import type { Refused } from '../refusal.js';
import { phaseOf, type Lesson, type Pupil } from './lesson.js';

/** A lesson, and the pupil who has just come into it. */
export interface Admission {
  readonly state: Lesson;
  readonly pupil: Pupil;
}

/** Someone who asks to join, with what the server has drawn for them. */
export interface Newcomer extends Pick<Pupil, 'name' | 'seed' | 'joinHash'> {
  readonly tokenHash: string;
  readonly newCode: () => string;
}

/** A typed name, tidied, unless it is unusable or one of these pupils has it. */
export function claimName(
  typed: string,
  others: readonly { readonly name: string }[],
): string | Refused {
  const name = readNickname(typed);
  if (name === null) return { refusal: 'bad-name' };
  const key = nicknameKey(name);
  return others.some((other) => nicknameKey(other.name) === key) ? { refusal: 'name-taken' } : name;
}

function addDevice(lesson: Lesson, known: Pupil, tokenHash: string): Admission {
  const tokenHashes = [...known.tokenHashes, tokenHash].slice(-LESSON_LIMITS.devices);
  const pupil = { ...known, tokenHashes };
  const pupils = lesson.pupils.map((other) => (other === known ? pupil : other));
  return { state: { ...lesson, pupils }, pupil };
}

/** Lets a pupil in by name. One who asks again, having had no reply, gets the same place. */
export function joinLesson(lesson: Lesson, newcomer: Newcomer, now: number): Admission | Refused {
  const { seed, joinHash, tokenHash, newCode } = newcomer;
  const { pupils, receipts, nextId: id } = lesson;
  const known = pupils.find((pupil) => pupil.joinHash === joinHash);
  if (known) return addDevice(lesson, known, tokenHash);
  if (phaseOf(lesson, now) === 'closed') return { refusal: 'closed' };
  const name = claimName(newcomer.name, pupils);
  if (typeof name !== 'string') return name;
  if (pupils.length + receipts.length >= LESSON_LIMITS.pupils) return { refusal: 'lesson-full' };

  const taken = new Set([lesson.code, ...pupils.map(({ personalCode }) => personalCode)]);
  let personalCode = newCode();
  while (taken.has(personalCode)) personalCode = newCode();
  const pupil = { id, name, personalCode, seed, joinHash, tokenHashes: [tokenHash] };
  return { state: { ...lesson, nextId: id + 1, pupils: [...pupils, pupil] }, pupil };
}

/** Lets a pupil in on another device, even once the lesson has closed, to see their own results. */
export function resumeLesson(
  lesson: Lesson,
  personalCode: string,
  tokenHash: string,
): Admission | Refused {
  const known = lesson.pupils.find((pupil) => pupil.personalCode === personalCode);
  return known ? addDevice(lesson, known, tokenHash) : { refusal: 'no-pupil' };
}
