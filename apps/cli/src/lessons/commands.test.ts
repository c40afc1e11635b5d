import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SPELLINGS } from '@sprout-arcade/lessons/testing';
import { accepted, lessonAt, STORES } from '@sprout-arcade/server/testing';
import { describe, expect, it } from 'vitest';
import { runArcade, scratchFolder } from '../testing/run.js';
import { serveArcade } from '../testing/serve.js';

describe.each(STORES)('on $name', ({ empty }) => {
  it('every attempt that was answered survives kill -9, and a retry gets its first reply', async () => {
    const database = await empty();
    const doomed = await serveArcade([], { database });
    const lesson = await lessonAt(doomed);
    const pupils = [];
    for (let count = 0; count < 30; count++) pupils.push(await lesson.join(`Pupil ${count}`));
    const slip = (step: number) => ({ step, move: { type: 'spell', text: `x${step}` } }) as const;
    let total = 0;
    const answered = await Promise.all(
      pupils.map(async ({ attempt }) => {
        const replies = [];
        for (let step = 0; step < 18; step++) {
          const reply = await attempt(slip(step));
          if ('refusal' in reply) break;
          replies.push(reply);
          if (++total === 120) doomed.child.kill('SIGKILL');
        }
        return replies;
      }),
    );
    expect(await doomed.closed).toEqual([null, 'SIGKILL']);

    lesson.moveTo(await serveArcade([], { database }));
    const stored = (await lesson.results()).pupils;
    for (const [at, replies] of answered.entries()) {
      // One more attempt may have been stored, and its reply lost.
      expect(stored[at]!.attempts).toBeOneOf([replies.length, replies.length + 1]);
      for (let step = 0; step <= replies.length; step++) {
        expect(accepted(await pupils[at]!.attempt(slip(step)))).toMatchObject(replies[step] ?? {});
      }
    }
    expect((await lesson.results()).pupils.map(({ attempts }) => attempts)).toEqual(
      answered.map(({ length }) => length + 1),
    );
  });

  it('a host lists lessons without their pupils’ names, and deletes one while it is played', async () => {
    const database = await empty();
    const server = await serveArcade([], { database });
    const kept = await lessonAt(server, { activity: { ...SPELLINGS, title: '第三週\x1b[2J' } });
    const lesson = await lessonAt(server);
    const ada = await lesson.join('Ada');
    const where =
      'file' in database ? { home: dirname(database.file) } : { databaseUrl: database.url };
    const run = (...args: string[]) => runArcade(['lessons', ...args], where);

    const { stdout } = run();
    expect(stdout.replaceAll(/\d{4}-\d\d-\d\d/g, 'YYYY-MM-DD').split('\n')).toEqual([
      '  Code  Activity  Words  Pupils  State      Closes     Expires  Title',
      `${kept.code}     spell      3       0   open  YYYY-MM-DD  YYYY-MM-DD  第三週[2J`,
      `${lesson.code}     spell      3       1   open  YYYY-MM-DD  YYYY-MM-DD  Week 3`,
      '',
    ]);
    expect(run('delete', kept.code, 'BBBBBB')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the code BBBBBB, so nothing was deleted') as string,
    });
    expect(run('delete', lesson.code.toLowerCase()).stdout).toBe(`Deleted ${lesson.code}.\n`);
    await expect(ada.look()).rejects.toThrow('no-access');
    expect(JSON.parse(run('--json').stdout)).toMatchObject({ lessons: [{ code: kept.code }] });
  });
});

it('with no database it lists nothing, and makes none', () => {
  const home = scratchFolder();
  expect(runArcade(['lessons'], { home }).stdout).toContain('No lessons are in');
  expect(readdirSync(home)).toEqual([]);
});
