import { randomInt } from 'node:crypto';
import {
  CODE_COUNT,
  joinLesson,
  LESSON_LIMITS,
  makeCode,
  phaseOf,
  playAttempt,
  readCode,
  resumeLesson,
  viewAsPupil,
  viewPlay,
  type Admission,
  type Attempt,
  type Lesson,
  type PlayView,
  type Pupil,
  type PupilView,
  type Refused,
} from '@sprout-arcade/lessons';
import type { Pass } from '@sprout-arcade/protocol/lessons';
import { createCodeGuard } from '../groups/code-guard.js';
import { hashToken, newToken } from '../groups/tokens.js';
import { openAsPupil } from './access.js';
import type { ServiceSetup } from './setup.js';

/** Someone at an address who has typed a join code. */
interface Visitor {
  readonly code: string;
  readonly address: string;
}

type Admitted = Promise<{ readonly token: string; readonly view: PupilView } | Refused>;

/** All that a pupil can ask. Each rejects if the database fails. */
export interface PupilService {
  readonly join: (visitor: Visitor, name: string, joinKey?: string) => Admitted;
  readonly resume: (visitor: Visitor, personalCode: string) => Admitted;
  readonly view: (pass: Pass) => Promise<PupilView | Refused>;
  readonly attempt: (pass: Pass, attempt: Attempt) => Promise<PlayView | Refused>;
}

/** A classmate has the join code, so a wrong personal code costs what it would among this many. */
const PERSONAL_CODES_COUNTED = 25 * LESSON_LIMITS.pupils;

const newCode = (): string => makeCode((count) => randomInt(count));

/** Passes pupils' requests to the rules, and stores what results before it answers. */
export function createPupilService(setup: ServiceSetup): PupilService {
  const { database, lessons, plays, limits, now } = setup;
  const guard = { db: database.db, now, codeCount: CODE_COUNT, hoursToGuess: limits.hoursToGuess };
  const tryCode = createCodeGuard({ ...guard, store: lessons });
  const tryBothCodes = createCodeGuard({
    ...guard,
    store: { read: findPupil, count: () => Promise.resolve(PERSONAL_CODES_COUNTED) },
  });

  async function findPupil(bothCodes: string): Promise<Pupil | Refused> {
    const [code = '', personalCode] = bothCodes.split(' ');
    const stored = await lessons.read(code);
    if ('refusal' in stored) return stored;
    const pupil = stored.state.pupils.find((one) => one.personalCode === personalCode);
    return pupil ?? { refusal: 'no-pupil' };
  }

  async function findLesson({ code, address }: Visitor): Promise<Lesson | Refused> {
    const read = readCode(code);
    if (read === null) return { refusal: 'no-lesson' };
    const found = await tryCode(read, address);
    return 'refusal' in found ? found : found.state;
  }

  async function viewOf(lesson: Lesson, pupil: Pupil): Promise<PupilView> {
    const steps = await plays.read({ code: lesson.code, pupil: pupil.id });
    return viewAsPupil(lesson, pupil, steps, now());
  }

  async function admit(
    code: string,
    rule: (lesson: Lesson, tokenHash: string) => Admission | Refused,
  ): Admitted {
    const token = newToken();
    const admitted = await lessons.change(code, (lesson) => rule(lesson, hashToken(token)));
    if ('refusal' in admitted) return admitted;
    return { token, view: await viewOf(admitted.state, admitted.pupil) };
  }

  async function attempt(pass: Pass, sent: Attempt): Promise<PlayView | Refused> {
    const opened = await openAsPupil(lessons, pass);
    if ('refusal' in opened) return opened;
    const { lesson, pupil } = opened;
    const place = { code: lesson.code, pupil: pupil.id };
    const steps = await plays.read(place);
    // A step that has been taken is only being retried, and gets its reply even after the close.
    const phase = sent.step < steps.length ? 'open' : phaseOf(lesson, now());
    if (phase !== 'open') return { refusal: phase === 'closed' ? phase : 'not-started' };
    const made = playAttempt(lesson.activity, { seed: pupil.seed, steps }, sent);
    if ('refusal' in made) return made;
    // If another request took this step first, this one is now either a retry or stale.
    if (made.isNew && !(await plays.append(place, made.play.steps))) return attempt(pass, sent);
    return viewPlay(lesson.activity, made.play);
  }

  return {
    async join(visitor, name, joinKey = newToken()) {
      const found = await findLesson(visitor);
      if ('refusal' in found) return found;
      const newcomer = { name, seed: randomInt(2 ** 32), joinHash: hashToken(joinKey), newCode };
      return admit(found.code, (lesson, tokenHash) =>
        joinLesson(lesson, { ...newcomer, tokenHash }, now()),
      );
    },
    async resume(visitor, typed) {
      const found = await findLesson(visitor);
      if ('refusal' in found) return found;
      const personalCode = readCode(typed);
      if (personalCode === null) return { refusal: 'no-pupil' };
      const pupil = await tryBothCodes(`${found.code} ${personalCode}`, visitor.address);
      if ('refusal' in pupil) return pupil;
      return admit(found.code, (lesson, hash) => resumeLesson(lesson, personalCode, hash));
    },
    async view(pass) {
      const opened = await openAsPupil(lessons, pass);
      return 'refusal' in opened ? opened : viewOf(opened.lesson, opened.pupil);
    },
    attempt,
  };
}
