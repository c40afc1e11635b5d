import { makeRoomCode, ROOM_CODE_COUNT } from '@sprout-arcade/dobble-core/room';
import { beforeAll, expect, it, vi } from 'vitest';
import { HOUR_MS } from '../clock.js';
import { DEFAULT_LIMITS } from '../limits.js';
import { createTestClock } from '../testing/clock.js';
import { open } from '../testing/start.js';
import { createCodeGuard, GUESS_CAPACITY_MS, guessCostMs } from './code-guard.js';

const { hoursToGuess, openRooms } = DEFAULT_LIMITS;

beforeAll(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  return () => void vi.useRealTimers();
});

/** A guard over a store in which every code is wrong. */
async function setUp(openGroups: number, hours = hoursToGuess) {
  const [{ db }, clock] = [await open({ file: ':memory:' }), createTestClock()];
  const store = {
    read: () => Promise.resolve({ refusal: 'missing' }),
    count: () => Promise.resolve(openGroups),
  };
  const options = { db, now: clock.now, store, codeCount: ROOM_CODE_COUNT, hoursToGuess: hours };
  const guard = createCodeGuard(options);
  /** How many wrong codes are looked up before one is refused, up to 10,000. */
  async function guessesAllowed() {
    let count = 0;
    while (count < 10_000 && (await guard('BBBBBB', 'school')).refusal === 'missing') count++;
    return count;
  }
  return { clock, guessesAllowed };
}

/** Each guess hits by the same chance, so the wait is geometric once the first ones have missed. */
function meanHoursToHit(openGroups: number, atOnce: number, anHour: number) {
  const chance = openGroups / ROOM_CODE_COUNT;
  return ((1 - chance) ** atOnce * (1 / chance - 1)) / anHour;
}

it('the count of room codes is the count of ways to draw one', () => {
  let ways = 1;
  makeRoomCode((count) => {
    ways *= count;
    return 0;
  });
  expect(ROOM_CODE_COUNT).toBe(ways);
});

it('a full server allows 1,000 pupils four slips each, and a guesser still needs over a day', async () => {
  const { clock, guessesAllowed } = await setUp(openRooms);
  const atOnce = await guessesAllowed();
  clock.ms += HOUR_MS;
  const anHour = await guessesAllowed();
  expect([atOnce, anHour]).toEqual([4067, 2711]);
  expect(meanHoursToHit(openRooms, atOnce, anHour)).toBeCloseTo(28.5, 0);

  // A long wait saves up no more.
  clock.ms += 100 * HOUR_MS;
  expect(await guessesAllowed()).toBe(atOnce);
});

it.each([1, 20, 100, 101, 500, 3000, 100_000, 1_000_000])(
  'with %i groups open, guessing into any takes over a day on average',
  (openGroups) => {
    const costMs = guessCostMs(openGroups, ROOM_CODE_COUNT, hoursToGuess);
    const atOnce = Math.ceil(GUESS_CAPACITY_MS / costMs);
    expect(meanHoursToHit(openGroups, atOnce, HOUR_MS / costMs)).toBeGreaterThan(24);
  },
);

it('a host can lift the limit', async () => {
  expect(await (await setUp(1_000_000, 0)).guessesAllowed()).toBe(10_000);
});
