import { randomInt } from 'node:crypto';
import {
  addReceipts,
  applyCommand,
  createLesson,
  makeCode,
  viewAsTeacher,
  type Finding,
  type Lesson,
  type LessonCommand,
  type NewLesson,
  type Refused,
  type TeacherView,
} from '@sprout-arcade/lessons';
import type { Pass } from '@sprout-arcade/protocol/lessons';
import { HOUR_MS } from '../clock.js';
import { createQuota } from '../database/quota.js';
import { hashToken, newToken } from '../groups/tokens.js';
import { createKeyedQueue } from '../keyed-queue.js';
import { openAsTeacher } from './access.js';
import type { ServiceSetup } from './setup.js';

type WithView<Reply> = Promise<(Reply & { readonly view: TeacherView }) | Refused>;

/** All that a teacher can ask. Each rejects if the database fails. */
export interface TeacherService {
  readonly create: (request: NewLesson, address: string) => WithView<{ secret: string }>;
  readonly view: (pass: Pass) => Promise<TeacherView | Refused>;
  readonly command: (pass: Pass, command: LessonCommand) => Promise<TeacherView | Refused>;
  readonly addReceipts: (pass: Pass, pile: string) => WithView<{ findings: Finding[] }>;
  readonly remove: (pass: Pass) => Promise<{ readonly isDeleted: true } | Refused>;
}

/** Passes teachers' requests to the rules, stores what results, and tells the pupils. */
export function createTeacherService(setup: ServiceSetup): TeacherService {
  const { database, lessons, plays, watchers, limits, now } = setup;
  const newLessons = createQuota(database.db, now, { name: 'lessons', capacityMs: HOUR_MS });
  // A quota is checked and spent in one queued task, or a burst of requests would all pass the check.
  const enqueue = createKeyedQueue();

  async function viewOf(lesson: Lesson): Promise<TeacherView> {
    const reports = await plays.reports(lesson);
    return viewAsTeacher(lesson, (id) => reports.get(id)?.words, now());
  }

  async function create(request: NewLesson, address: string): WithView<{ secret: string }> {
    if (await newLessons.isSpent(address)) return { refusal: 'too-many-lessons' };
    if ((await lessons.count()) >= limits.lessons) return { refusal: 'server-full' };
    const secret = newToken();
    for (;;) {
      const code = makeCode((count) => randomInt(count));
      const lesson = createLesson(request, { code, secretHash: hashToken(secret), now: now() });
      if ('refusal' in lesson) return lesson;
      if (await lessons.add(lesson)) {
        await newLessons.spend(address, HOUR_MS / limits.lessonsAnHour);
        return { secret, view: await viewOf(lesson) };
      }
    }
  }

  async function asTeacher<Reply>(
    pass: Pass,
    act: (lesson: Lesson) => Promise<Reply | Refused>,
  ): Promise<Reply | Refused> {
    const lesson = await openAsTeacher(lessons, pass);
    return 'refusal' in lesson ? lesson : act(lesson);
  }

  async function runCommand(code: string, command: LessonCommand): Promise<TeacherView | Refused> {
    const changed = await lessons.change(code, (lesson) => {
      const state = applyCommand(lesson, command, now());
      return 'refusal' in state ? state : { state };
    });
    if ('refusal' in changed) return changed;
    watchers.tellPupils(code, changed.state);
    if (command.type === 'remove') {
      if (typeof command.id === 'number') await plays.remove({ code, pupil: command.id });
      await lessons.erase();
    }
    return viewOf(changed.state);
  }

  async function takePile(code: string, pile: string): WithView<{ findings: Finding[] }> {
    const changed = await lessons.change(code, (lesson) => {
      const added = addReceipts(lesson.activity, lesson.receipts, pile, lesson.pupils.length);
      if ('refusal' in added) return added;
      return { state: { ...lesson, receipts: added.receipts }, findings: added.findings };
    });
    if ('refusal' in changed) return changed;
    return { findings: changed.findings, view: await viewOf(changed.state) };
  }

  async function remove({ code }: Lesson): Promise<{ readonly isDeleted: true }> {
    await lessons.remove(code);
    watchers.tellPupils(code, null);
    return { isDeleted: true };
  }

  return {
    create: (request, address) => enqueue('create', () => create(request, address)),
    view: (pass) => asTeacher(pass, viewOf),
    command: (pass, command) => asTeacher(pass, ({ code }) => runCommand(code, command)),
    addReceipts: (pass, pile) => asTeacher(pass, ({ code }) => takePile(code, pile)),
    remove: (pass) => asTeacher(pass, remove),
  };
}
