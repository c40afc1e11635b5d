import { createTestHost } from '@sprout-arcade/play/testing';
import type { Call } from '@sprout-arcade/protocol/lessons';
import { lessonAt, start } from '@sprout-arcade/server/testing';
import { expect, it } from 'vitest';
import { lessonServer } from '../control/server.js';
import { createEntry } from './entry.js';

async function classroom() {
  const running = await start();
  const lesson = await lessonAt(running);
  const { call } = lessonServer(running.url);
  const tab = createTestHost();
  const enter = (who: string, more = {}, through = call) =>
    createEntry(through, tab)({ code: lesson.code, who, isReturning: false, ...more });
  return { lesson, call, enter };
}

it('joins by a code as a child types it, and carries on by a personal code', async () => {
  const { lesson, enter } = await classroom();
  const { code } = lesson;
  const typed = ` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`;
  expect(await enter(' Ada ', { code: typed })).toMatchObject({ code, name: 'Ada' });
  const { personalCode } = (await lesson.results()).pupils[0]!;
  expect(await enter(personalCode!, { isReturning: true })).toMatchObject({ code, name: 'Ada' });
});

it('says which field is at fault', async () => {
  const { lesson, enter } = await classroom();
  const other = lesson.code === 'BBBBBB' ? 'CCCCCC' : 'BBBBBB';
  expect(await enter('Ada', { code: 'abc' })).toEqual({ reason: 'bad-code', field: 'code' });
  expect(await enter('Ada', { code: other })).toEqual({ reason: 'no-lesson', field: 'code' });
  expect(await enter(' ')).toEqual({ reason: 'bad-name', field: 'who' });
  expect(await enter(other, { isReturning: true })).toEqual({ reason: 'no-pupil', field: 'who' });
});

it('gives a pupil whose reply was lost their own place, and gives it to nobody else', async () => {
  const { lesson, call, enter } = await classroom();
  const losing: Call = (route, given) =>
    call(route, given).then(() => ({ refusal: 'unavailable' }));
  expect(await enter('Ada', {}, losing)).toMatchObject({ reason: 'unavailable' });
  expect(await enter('Ben')).toMatchObject({ name: 'Ben' });
  expect(await enter('Ada')).toMatchObject({ name: 'Ada' });
  expect(await enter('Ada')).toMatchObject({ reason: 'name-taken' });
  expect((await lesson.results()).pupils.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
});
