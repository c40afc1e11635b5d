// Who may see a lesson. A wrong token and a wrong code get one answer, so neither needs a quota.
import { readCode, type Lesson, type Pupil, type Refused } from '@sprout-arcade/lessons';
import type { Pass } from '@sprout-arcade/protocol/lessons';
import type { Stored } from '../groups/revisioned-store.js';
import { hashToken } from '../groups/tokens.js';
import type { LessonStore } from './lesson-store.js';

const NO_ACCESS: Refused = { refusal: 'no-access' };

/** The lesson that a pass opens, and its pupil, who is null if the pass is the teacher's. */
export async function openAsAnyone(
  store: LessonStore,
  { code, token }: Pass,
): Promise<(Stored<Lesson> & { readonly pupil: Pupil | null }) | Refused> {
  const stored = await store.read(readCode(code) ?? '');
  if ('refusal' in stored) return stored.refusal === 'no-lesson' ? NO_ACCESS : stored;
  const hash = hashToken(token);
  if (hash === stored.state.secretHash) return { ...stored, pupil: null };
  const pupil = stored.state.pupils.find(({ tokenHashes }) => tokenHashes.includes(hash));
  return pupil ? { ...stored, pupil } : NO_ACCESS;
}

/** The lesson whose secret is in a pass. */
export async function openAsTeacher(store: LessonStore, pass: Pass): Promise<Lesson | Refused> {
  const opened = await openAsAnyone(store, pass);
  if ('refusal' in opened) return opened;
  return opened.pupil ? NO_ACCESS : opened.state;
}

/** The lesson and the pupil whose token is in a pass. */
export async function openAsPupil(
  store: LessonStore,
  pass: Pass,
): Promise<{ readonly lesson: Lesson; readonly pupil: Pupil } | Refused> {
  const opened = await openAsAnyone(store, pass);
  if ('refusal' in opened) return opened;
  return opened.pupil ? { lesson: opened.state, pupil: opened.pupil } : NO_ACCESS;
}
