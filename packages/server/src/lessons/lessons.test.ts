import { readFileSync } from 'node:fs';
import { DAY_MS, writeReceipt } from '@sprout-arcade/lessons';
import { ANIMALS, entries, playWith, SPELLINGS } from '@sprout-arcade/lessons/testing';
import {
  createRoute,
  deleteRoute,
  joinRoute,
  playRoute,
  receiptsRoute,
  resultsRoute,
  resumeRoute,
} from '@sprout-arcade/protocol/lessons';
import { describe, expect, it } from 'vitest';
import { createTestClock } from '../testing/clock.js';
import { accepted, callerOf, lessonAt } from '../testing/lessons.js';
import { open, start } from '../testing/start.js';
import { emptySqlite, STORES } from '../testing/stores.js';

const FRIEND = { ...SPELLINGS, words: entries('friend=a pal') };
const SHOW = { step: 0, move: { type: 'show' } } as const;

describe.each(STORES)('on $name', ({ empty }) => {
  async function setUp() {
    const [database, clock] = [await empty(), createTestClock()];
    const server = await start({ database, clock });
    const { db } = await open(database);
    const rowCounts = async () => [
      (await db.selectFrom('lessons').select('code').execute()).length,
      (await db.selectFrom('lessonPlays').select('code').execute()).length,
    ];
    return { database, clock, server, call: callerOf(server), rowCounts };
  }

  it('a class waits, starts together, and its misspellings reach the teacher', async () => {
    const { server } = await setUp();
    const lesson = await lessonAt(server, { activity: FRIEND, startsTogether: true });
    const [ada, bo] = [await lesson.join('Ada'), await lesson.join(' Bo ')];
    expect(ada.first).toMatchObject({ phase: 'waiting', play: { task: null } });
    expect(await ada.attempt(SHOW)).toEqual({ refusal: 'not-started' });
    await lesson.command({ type: 'start' });
    expect(await ada.answer()).toMatchObject({ isFinished: true });
    expect(JSON.stringify([await bo.answer('FREIND'), await bo.look()])).not.toMatch(/friend|Ada/);
    expect((await lesson.results()).pupils).toMatchObject([
      { name: 'Ada', right: 1, isFinished: true, personalCode: ada.first.personalCode },
      { name: 'Bo', missed: 1, isFinished: false, words: [{ misspelling: 'FREIND' }] },
    ]);
  });

  it('Match it is played to its end', async () => {
    const lesson = await lessonAt((await setUp()).server, { activity: ANIMALS });
    const ada = await lesson.join('Ada');
    for (let left = ANIMALS.words.length; left > 0; left--) await ada.answer();
    expect((await lesson.results()).pupils).toMatchObject([{ right: 7, isFinished: true }]);
  });

  it('an attempt counts once, on whichever server and however late it is retried', async () => {
    const { server, database, clock } = await setUp();
    const other = await start({ database, clock });
    const lesson = await lessonAt(server);
    const ada = await lesson.join('Ada');
    const replies = [];
    for (const step of [0, 1]) {
      const sent = [server, other, server, other].map((one) => {
        lesson.moveTo(one);
        return ada.attempt({ step, move: { type: 'spell', text: `slip ${step}` } });
      });
      const [first, ...retries] = await Promise.all(sent);
      expect(retries).toEqual([first, first, first]);
      replies.push(accepted(first!));
    }
    await lesson.command({ type: 'close' });
    const late = await ada.attempt({ step: 0, move: { type: 'spell', text: 'slip 0' } });
    expect(late).toEqual(replies[0]);
    expect(await ada.attempt(SHOW)).toEqual({ refusal: 'stale' });
    expect((await lesson.results()).pupils).toMatchObject([{ attempts: 2 }]);
  });

  it('a pupil carries on after a restart, and on another device with a personal code', async () => {
    const { server, database, clock } = await setUp();
    const lesson = await lessonAt(server);
    const ada = await lesson.join('Ada');
    await ada.answer();
    const before = await ada.look();
    await server.stop();
    const after = await start({ database, clock });
    lesson.moveTo(after);
    expect([after.teacherKey, await ada.look()]).toEqual([server.teacherKey, before]);

    const body = { personalCode: ` ${before.personalCode!.toLowerCase()}` };
    const resumed = await callerOf(after)(resumeRoute, { code: lesson.code.toLowerCase(), body });
    const { token, view } = accepted(resumed);
    expect(view).toEqual(before);
    await lesson.pupilWith(token, view).answer();
    expect((await ada.look()).play.position).toBe(3);
  });

  it('a name is taken once, and a retried join gets the same place', async () => {
    const lesson = await lessonAt((await setUp()).server);
    const key = 'sixteen letters!';
    const tries = await Promise.all([lesson.tryJoining('Ada', key), lesson.tryJoining('Ada', key)]);
    for (const { token, view } of tries.map(accepted)) await lesson.pupilWith(token, view).answer();
    expect((await lesson.results()).pupils).toMatchObject([{ name: 'Ada', done: 2 }]);
    expect(await lesson.tryJoining('ADA')).toEqual({ refusal: 'name-taken' });
    expect(await lesson.tryJoining('a'.repeat(21))).toEqual({ refusal: 'bad-name' });
  });

  it('two servers let in 200 pupils between them, and no more', async () => {
    const { server, database, clock } = await setUp();
    const servers = [server, await start({ database, clock })];
    const lesson = await lessonAt(server);
    const refusals = [];
    for (let first = 0; first < 204; first += 6) {
      const joins = Array.from({ length: 6 }, (_, at) => {
        lesson.moveTo(servers[at % 2]!);
        return lesson.tryJoining(`Pupil ${first + at}`);
      });
      refusals.push(...(await Promise.all(joins)).filter((reply) => 'refusal' in reply));
    }
    expect(refusals).toEqual(Array(4).fill({ refusal: 'lesson-full' }));
    const { pupils } = await lesson.results();
    expect(new Set(pupils.map(({ personalCode }) => personalCode)).size).toBe(200);
  });

  it('a teacher hides names, renames a pupil, and removes one with their attempts', async () => {
    const { server, call, rowCounts } = await setUp();
    const lesson = await lessonAt(server);
    const [ada, rude] = [await lesson.join('Ada'), await lesson.join("'; drop--")];
    await rude.answer();
    const rename = (id: number, name: string) => lesson.command({ type: 'rename', id, name });
    expect(await rename(2, 'ada')).toEqual({ refusal: 'name-taken' });
    expect(await rename(3, 'Cy')).toEqual({ refusal: 'no-pupil' });
    await rename(1, 'ADA');
    expect((await ada.look()).name).toBe('ADA');
    await lesson.command({ type: 'hide-names', hidesNames: true });
    await lesson.command({ type: 'remove', id: 2 });
    expect(await lesson.results()).toMatchObject({ hidesNames: true, pupils: [{ id: 1 }] });
    expect(await call(playRoute, rude.pass)).toEqual({ refusal: 'no-access' });
    expect(await rowCounts()).toEqual([1, 0]);
  });

  it('a lesson closes, reopens, closes on its date, and is deleted 30 days later', async () => {
    const { server, clock, call, database, rowCounts } = await setUp();
    const closesAt = clock.ms + 2 * DAY_MS;
    const lesson = await lessonAt(server, { closesAt });
    const ada = await lesson.join('Ada');
    await lesson.command({ type: 'close' });
    expect(await ada.attempt(SHOW)).toEqual({ refusal: 'closed' });
    expect(await lesson.tryJoining('Bo')).toEqual({ refusal: 'closed' });
    for (const days of [0, 92]) {
      const command = { type: 'open', closesAt: clock.ms + days * DAY_MS } as const;
      expect(await lesson.command(command)).toEqual({ refusal: 'bad-date' });
    }
    expect(await lesson.command({ type: 'open' })).toMatchObject({ phase: 'open', closesAt });
    await ada.answer();

    clock.ms = closesAt;
    expect(await ada.look()).toMatchObject({ phase: 'closed', play: { results: { length: 1 } } });
    clock.ms += 30 * DAY_MS - 1;
    expect(await lesson.results()).toMatchObject({ phase: 'closed', expiresAt: clock.ms + 1 });
    clock.ms += 1;
    expect(await call(resultsRoute, lesson.pass)).toEqual({ refusal: 'no-access' });
    expect(await rowCounts()).toEqual([1, 1]);
    await start({ database, clock });
    expect(await rowCounts()).toEqual([0, 0]);
  });

  it('a deleted lesson is gone at once, from every server', async () => {
    const { server, clock, call, database, rowCounts } = await setUp();
    const lesson = await lessonAt(server);
    lesson.moveTo(await start({ database, clock }));
    const ada = await lesson.join('Ada');
    await ada.answer();
    expect(await call(deleteRoute, lesson.pass)).toEqual({ isDeleted: true });
    expect(await ada.attempt(SHOW)).toEqual({ refusal: 'no-access' });
    expect(await lesson.tryJoining('Bo')).toEqual({ refusal: 'no-lesson' });
    expect(await rowCounts()).toEqual([0, 0]);
  });

  it('receipts join the same results once, marked as self-reported', async () => {
    const { server, call } = await setUp();
    const lesson = await lessonAt(server, { activity: FRIEND });
    await lesson.join('Ada');
    const receipt = writeReceipt(FRIEND, 'Bo', playWith(FRIEND, { 'a pal': 'frend' }))!;
    const paste = async () =>
      accepted(await call(receiptsRoute, { ...lesson.pass, body: { pile: `Hi!\n${receipt}` } }));
    const { findings, view } = await paste();
    expect(findings).toEqual([{ code: 'added', line: 2, name: 'Bo' }]);
    await lesson.command({ type: 'rename', id: view.pupils[1]!.id, name: 'Bo L' });
    expect((await paste()).findings).toMatchObject([{ code: 'duplicate' }]);
    expect((await lesson.results()).pupils).toMatchObject([
      { name: 'Ada', isSelfReported: false },
      { name: 'Bo L', isSelfReported: true, words: [{ misspelling: 'frend' }] },
    ]);
  });
});

it('the SQLite file holds no secret or token, and nothing of a lesson that was deleted', async () => {
  const database = await emptySqlite();
  const server = await start({ database });
  const lesson = await lessonAt(server);
  const pupil = await lesson.join('Wilhelmina');
  await pupil.answer('frrrend');
  const texts = ['Wilhelmina', 'frrrend', lesson.pass.token, pupil.pass.token, server.teacherKey];
  const stored = () =>
    texts.filter((text) =>
      ['', '-wal'].some((end) => readFileSync(database.file + end).includes(text)),
    );
  expect(stored()).toEqual(['Wilhelmina', 'frrrend']);
  await callerOf(server)(deleteRoute, lesson.pass);
  expect(stored()).toEqual([]);
});

describe('the limits', () => {
  it.each([
    [{ lessons: 2 }, 'server-full'],
    [{ lessonsAnHour: 2 }, 'too-many-lessons'],
  ])('%j refuses the third lesson as %s', async (limits, refusal) => {
    const server = await start({ limits, clock: createTestClock() });
    await Promise.all([lessonAt(server), lessonAt(server)]);
    await expect(lessonAt(server)).rejects.toThrow(refusal);
  });

  it('the longest list is accepted, and a longer word is named', async () => {
    const server = await start();
    const words = Array.from({ length: 100 }, (_, n) => ({
      word: `${n}`.padEnd(40, '字'),
      clue: '字'.repeat(200),
    }));
    await lessonAt(server, { activity: { ...SPELLINGS, words } });
    const reply = await fetch(server.url + createRoute.url, {
      method: 'POST',
      headers: { authorization: `Bearer ${server.teacherKey}` },
      body: JSON.stringify({ activity: { ...SPELLINGS, words: entries(`a, ${'b'.repeat(41)}`) } }),
    });
    expect(await reply.json()).toMatchObject({
      statusCode: 400,
      refusal: 'bad-list',
      message: 'The list cannot be played. {"code":"long-word","index":1,"limit":40}',
    });
  });

  it.each(['join', 'personal'])(
    'wrong %s codes soon bar an address, but no seated pupil',
    async (kind) => {
      const limits = { hoursToGuess: 1_000_000 };
      const server = await start({
        limits,
        clock: createTestClock(),
        trustedProxies: ['127.0.0.1'],
      });
      const lesson = await lessonAt(server);
      const { code } = lesson;
      const ada = await lesson.join('Ada');
      const call = callerOf(server);
      for (let tries = 0; tries < 4; tries++) {
        if (kind === 'join') await call(joinRoute, { code: 'BBBBBB', body: { name: 'Eve' } });
        else await call(resumeRoute, { code, body: { personalCode: 'BBBBBB' } });
      }
      const right = { code, body: { personalCode: ada.first.personalCode! } };
      expect(await call(resumeRoute, right)).toEqual({ refusal: 'too-many-guesses' });
      expect(await lesson.tryJoining('Eve')).toEqual({ refusal: 'too-many-guesses' });
      expect(await ada.answer()).toMatchObject({ step: 1 });
      const elsewhere = callerOf(server, { 'x-forwarded-for': '192.0.2.1' });
      expect(await elsewhere(resumeRoute, right)).toHaveProperty('token');
    },
  );
});
