import { expect, test } from 'vitest';
import { clickCell, type Session } from './session.js';
import { play, playOn } from './testing/games.js';

const floor = [
  '#######', //
  '#@...^#',
  '#####.#',
  '#.....#',
  '#######',
];

function click(session: Session, x: number, y: number) {
  const outcome = clickCell(session, { x, y });
  return { ...outcome, ...play('', {}, outcome.session).game };
}

test('a click walks there, and is recorded as the keys that would', () => {
  const { keys, state, beats } = click(playOn(floor, '').session, 4, 3);
  expect([keys, beats.length]).toEqual(['DDD', 3]);
  expect(state).toEqual(playOn(floor, keys).state);
  expect(click(playOn(floor, 'r').session, 4, 3).keys).toBe('RWWW');
});

test('a click finds no way over unseen ground, unless the whole floor is on show', () => {
  expect(click(playOn(floor, '').session, 1, 1).events).toEqual([
    { type: 'refused', reason: 'no-path' },
  ]);
  expect(click(playOn(floor, 'v').session, 1, 1).keys).toBe('VDDDDSSAAAA');
});

test('with a creature in sight a click is one step, or one blow', () => {
  expect(click(playOn(['#######', '#@...s#', '#######'], '').session, 5, 1).keys).toBe('D');
  expect(click(playOn(['####', '#@s#', '####'], '').session, 2, 1).events[0]?.type).toBe('hit');
});

test('a click on oneself uses what is there, or waits', () => {
  expect(click(playOn(floor, 'dddd').session, 5, 3).state.isMeeting).toBe(true);
  expect(click(playOn(floor, '').session, 1, 3).keys).toBe('.');
  expect(click(playOn(floor, 'dddde').session, 1, 3).keys).toBe('DDDDE');
});
