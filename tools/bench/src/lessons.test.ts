import { expect, it } from 'vitest';
import { auditClass, playLessons } from './lessons-load.js';
import { SERVE_DEFAULTS, withServer, withTwoServers } from './server-process.js';

const LOAD = { classes: 2, pupils: 5, attemptMs: 0 };
const databaseUrl = process.env.DATABASE_URL ?? '';

it('classes on SQLite are played to the end, and pass the audit', async () => {
  const played = await withServer(SERVE_DEFAULTS, '', (server) => playLessons(LOAD, [server]));
  expect(played).toMatchObject({ moved: 0, delaysMs: { length: 180 } });
});

it.runIf(databaseUrl)(
  'so are classes over two servers, of which one is killed midway',
  async () => {
    const played = await withTwoServers(SERVE_DEFAULTS, databaseUrl, (first, second) =>
      playLessons(LOAD, [first, second], () => process.kill(second.pid, 'SIGKILL')),
    );
    expect(played).toMatchObject({ moved: 6, delaysMs: { length: 180 } });
  },
);

it.each([
  [17, 1, 'Ada has 17 attempts'],
  [19, 1, 'Ada has 19 attempts'],
  [18, 2, '1 pupils are listed, of 2'],
])('the audit notices %i attempts in a class of %i', (attempts, size, fault) => {
  const tally = { done: 12, right: 9, missed: 3, attempts, isFinished: true };
  const ada = { id: 1, name: 'Ada', personalCode: null, isSelfReported: false, words: [] };
  expect(() => auditClass({ pupils: [{ ...ada, ...tally }] }, size)).toThrow(fault);
});
