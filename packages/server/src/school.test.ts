import { sweep } from '@sprout-arcade/testing';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { DEFAULT_LIMITS } from './limits.js';
import { createTestClock } from './testing/clock.js';
import { guestOf } from './testing/guest.js';
import { start } from './testing/start.js';
import { STORES } from './testing/stores.js';

// The short form is still past each of the limits of 1.0.0, but for the number of sockets.
const PUPILS = sweep(450, 1000);
/** How many act at once. More would only make the test depend on the machine's speed. */
const AT_ONCE = 25;

async function everyone<Result>(count: number, act: (pupil: number) => Promise<Result>) {
  const results: Result[] = [];
  for (let first = 0; first < count; first += AT_ONCE) {
    const length = Math.min(AT_ONCE, count - first);
    results.push(...(await Promise.all(Array.from({ length }, (_, at) => act(first + at)))));
  }
  return results;
}

// No time passes, so nothing that a pupil has used is ever given back.
beforeAll(() => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  return () => void vi.useRealTimers();
});

it('a school at one address plays Sproutle to the last guess, within one minute', async () => {
  const server = await start();
  const endings = await everyone(PUPILS, async () => {
    const id = await server.connect();
    for (const word of ['crane', 'geese', 'crane', 'geese', 'crane']) await server.guess(id, word);
    return (await server.guess(id, 'those')).reply_status;
  });
  expect(endings).toEqual(Array(PUPILS).fill(3));
  // Each of 1,000 pupils may send a request every two seconds, and have a second tab open.
  const { headers } = await server.post('/connect');
  expect(Number(headers.get('x-ratelimit-limit'))).toBeGreaterThanOrEqual(1000 * 30);
  expect(DEFAULT_LIMITS.socketsAnAddress).toBeGreaterThan(1000 * 2);
});

describe.each(STORES)('on $name', ({ empty }) => {
  it('a school at one address pairs off in rooms, and each guest first mistypes three times', async () => {
    const server = await start({ database: await empty(), clock: createTestClock() });
    const rooms = await everyone(PUPILS / 2, async () => (await guestOf(server)).create());
    const replies = await everyone(PUPILS / 2, async (pupil) => {
      const guest = await guestOf(server);
      const slips = await everyone(3, () => guest.join('BBBBBB'));
      const { refusal } = await guest.join(rooms[pupil]!.ticket!.code);
      return [...slips.map((slip) => slip.refusal), refusal];
    });
    expect(replies).toEqual(Array(PUPILS / 2).fill(['no-room', 'no-room', 'no-room', undefined]));
  });
});
