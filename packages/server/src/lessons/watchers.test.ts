import { DAY_MS } from '@sprout-arcade/lessons';
import { deleteRoute } from '@sprout-arcade/protocol/lessons';
import { describe, expect, it } from 'vitest';
import { createTestClock } from '../testing/clock.js';
import { callerOf, lessonAt, watcherOf } from '../testing/lessons.js';
import { OUTAGES } from '../testing/outages.js';
import { start } from '../testing/start.js';
import { STORES } from '../testing/stores.js';

const SOON = { timeout: 60_000, interval: 5 };

/** Longer than any heartbeat. */
const HEARTBEAT_MS = 5000;

describe.each(STORES)('on $name', ({ empty }) => {
  /** A lesson that is played on one server, and watched by its teacher and a pupil on another. */
  async function setUp() {
    const [database, clock] = [await empty(), createTestClock()];
    const [server, other] = [await start({ database, clock }), await start({ database, clock })];
    const lesson = await lessonAt(server);
    const ada = await lesson.join('Ada');
    const [teacher, pupil] = [watcherOf(other), watcherOf(other)];
    await Promise.all([teacher.watch(lesson.pass), pupil.watch(ada.pass)]);
    /** Lets heartbeats pass until the teacher and the pupil have heard so many events. */
    const hear = (...counts: number[]) =>
      expect
        .poll(() => {
          clock.advance(HEARTBEAT_MS);
          return [teacher.heard.length, pupil.heard.length];
        }, SOON)
        .toEqual(counts);
    await hear(1, 1);
    return { clock, server, lesson, ada, teacher, pupil, hear };
  }

  it('a teacher hears of each join and move, and a pupil only of the closing date', async () => {
    const { clock, lesson, ada, teacher, hear } = await setUp();
    await lesson.join('Bo');
    await hear(2, 1);
    await ada.answer();
    await hear(3, 1);
    clock.ms += 7 * DAY_MS;
    await hear(4, 2);
    expect(teacher.heard).toEqual(Array(4).fill(['view', { revision: expect.any(Number) as 0 }]));
  });

  it('those who watch a lesson that is deleted are put out', async () => {
    const { server, lesson, teacher, pupil, hear } = await setUp();
    await callerOf(server)(deleteRoute, lesson.pass);
    await hear(2, 2);
    expect([teacher.heard[1], pupil.heard[1]]).toEqual([['unseated'], ['unseated']]);
  });
});

it('pupils hear of a command with no wait for a heartbeat, and one who is removed is put out', async () => {
  const server = await start({ clock: createTestClock() });
  const lesson = await lessonAt(server, { startsTogether: true });
  const [ada, bo] = [watcherOf(server), watcherOf(server)];
  await ada.watch((await lesson.join('Ada')).pass);
  await bo.watch((await lesson.join('Bo')).pass);
  await lesson.command({ type: 'start' });
  await lesson.command({ type: 'remove', id: 2 });
  await expect
    .poll(() => [ada, bo].map(({ heard }) => heard.map(([event]) => event).join()), SOON)
    .toEqual(['view,view', 'view,unseated']);
});

// A silent database takes long to give up on, and the server's own test covers it.
describe.each(OUTAGES.slice(0, 2))('when $name', ({ prepare }) => {
  it('an attempt is refused as unavailable, and its retry counts once', async () => {
    const outage = await prepare();
    const lesson = await lessonAt(await start({ database: outage.database }));
    const ada = await lesson.join('Ada');
    const send = () => ada.attempt({ step: 0, move: { type: 'spell', text: 'frend' } });
    outage.begin();
    expect(await send()).toEqual({ refusal: 'unavailable' });
    outage.end();
    await expect.poll(send, SOON).toMatchObject({ step: 1 });
    await expect.poll(() => lesson.results(), SOON).toMatchObject({ pupils: [{ attempts: 1 }] });
  });
});
