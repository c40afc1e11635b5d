import type { Play } from '@sprout-arcade/lessons';
import { entries, SPELLINGS } from '@sprout-arcade/lessons/testing';
import type { Store } from '@sprout-arcade/play';
import type { Call } from '@sprout-arcade/protocol/lessons';
import { lessonAt, start } from '@sprout-arcade/server/testing';
import { expect, it, onTestFinished } from 'vitest';
import { openLocalSession } from './local-session.js';
import { openServerSession } from './server-session.js';
import { lessonServer, type LessonServer } from './server.js';
import type { PupilSession } from './session.js';
import { openTeacherSession } from './teacher-session.js';

const activity = { ...SPELLINGS, words: entries('friend=a pal') };

const spell = (session: PupilSession, text: string) => session.send({ type: 'spell', text });

const shows = <State>({ getState }: Store<State>, expected: object) =>
  expect.poll(getState, { timeout: 60_000, interval: 5 }).toMatchObject(expected);

function closed<Session extends { close: () => void }>(session: Session) {
  onTestFinished(session.close);
  return session;
}

function memorySlot() {
  let stored: Play | null = null;
  return { load: () => stored, save: (play: Play) => (stored = play) };
}

async function classroom(
  startsTogether = false,
  changes: (real: LessonServer) => object = () => ({}),
) {
  const running = await start();
  const lesson = await lessonAt(running, { activity, startsTogether });
  const real = { ...lessonServer(running.url), retryMs: 10 };
  const { pass } = await lesson.join('Ada');
  const pupil = closed(openServerSession({ ...real, ...changes(real) }, pass));
  const teacher = closed(openTeacherSession(real, lesson.pass));
  await shows(pupil, { connection: 'connected' });
  return { lesson, pupil, teacher, secondTab: () => closed(openServerSession(real, pass)) };
}

it('a screen sees the same play on a server as alone, where it ends with a receipt', async () => {
  const { pupil, teacher } = await classroom();
  const alone = openLocalSession({ activity, name: 'Ada', seed: 1, slot: memorySlot() });
  for (const text of ['freind', 'FREIND', 'friend', 'friend']) {
    expect(alone.getState().receipt).toBeNull();
    const [here, there] = await Promise.all(
      [alone, pupil].map(async (session) => {
        await spell(session, text);
        const { view, refusal, isSending } = session.getState();
        return [view!.play, refusal, isSending];
      }),
    );
    expect(there).toEqual(here);
  }
  await teacher.addReceipts(alone.getState().receipt!);
  const row = { name: 'Ada', isFinished: true, words: [{ misspelling: 'freind' }] };
  expect(teacher.getState().view!.pupils).toMatchObject([row, { ...row, isSelfReported: true }]);
});

it.each([
  ['with a socket', {}],
  ['where sockets are blocked', { watch: () => ({ isLive: () => false, close: () => undefined }) }],
])('%s, a pupil follows the teacher, who follows the pupil', async (_name, changes) => {
  const { pupil, teacher } = await classroom(true, () => changes);
  await teacher.command({ type: 'start' });
  await shows(pupil, { view: { phase: 'open' } });
  await spell(pupil, 'friend');
  await shows(teacher, { view: { pupils: [{ isFinished: true }] } });
  await teacher.deleteLesson();
  expect(teacher.getState()).toEqual({ view: null, connection: 'gone' });
  await shows(pupil, { connection: 'gone' });
});

it('a move whose replies are lost, or that is tapped twice, counts once', async () => {
  let toLose = 2;
  const { pupil, lesson } = await classroom(false, ({ call }) => {
    const lossy: Call = async (route, given) => {
      const reply = await call(route, given);
      return route.method === 'POST' && toLose-- > 0 ? { refusal: 'unavailable' } : reply;
    };
    return { call: lossy };
  });
  await Promise.all([spell(pupil, 'frend'), spell(pupil, 'frind')]);
  expect(pupil.getState()).toMatchObject({
    connection: 'connected',
    refusal: null,
    view: { play: { task: { rows: { length: 1 } } } },
  });
  expect([toLose, (await lesson.results()).pupils[0]!.attempts]).toEqual([-1, 1]);
});

it('a second tab that has fallen behind catches up, and its move is not counted', async () => {
  // This pupil's first tab hears nothing, so that it learns of the other's move only from its own.
  const deaf = { watch: () => ({ isLive: () => true, close: () => undefined }) };
  const { pupil, secondTab } = await classroom(false, () => deaf);
  const slot = memorySlot();
  const alone = () => openLocalSession({ activity, name: 'Ada', seed: 1, slot });
  for (const [ahead, behind] of [[secondTab(), pupil] as const, [alone(), alone()] as const]) {
    await shows(ahead, { connection: 'connected' });
    await spell(ahead, 'frend');
    await spell(behind, 'frind');
    expect(behind.getState()).toMatchObject({ refusal: 'stale', view: ahead.getState().view });
  }
});
