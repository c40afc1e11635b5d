import { createRandom } from '@sprout-arcade/random';
import { expect, test } from 'vitest';
import { runInOrder } from './in-order.js';
import { comparePaired, meanOf, shareInterval } from './intervals.js';
import { placesOf } from './places.js';

test.each([
  [2, 12.706],
  [6, 2.571],
  [10, 2.262],
  [30, 2.045],
])('the margin of %i values follows the published t of %f', (count, t) => {
  // Half of these are 0 and half are 2, so the standard error is 1 / √(count − 1).
  const { mean, margin } = meanOf(Array.from({ length: count }, (_, index) => 2 * (index % 2)));
  expect(mean).toBe(1);
  expect(margin! * Math.sqrt(count - 1)).toBeCloseTo(t, 2);
});

test('one value has no margin, and ten wins in ten leave room for doubt', () => {
  expect(meanOf([4])).toEqual({ mean: 4, margin: null });
  expect(shareInterval(10, 10)).toEqual([expect.closeTo(0.722, 3), 1]);
  expect(shareInterval(5, 10)).toEqual([expect.closeTo(0.237, 3), expect.closeTo(0.763, 3)]);
});

test('equals are told apart about one time in twenty', () => {
  const random = createRandom(1);
  const scores = () => Array.from({ length: 10 }, () => random.int(0, 100));
  const verdicts = Array.from({ length: 2000 }, () => comparePaired(scores(), scores()));
  expect(verdicts.filter(Boolean).length / 2000).toBeCloseTo(0.05, 1.6);
});

const ranksOf = (...entrants: number[][][]) =>
  placesOf(
    entrants.map((measures) => ({ measures })),
    ({ measures }) => measures,
  ).map(({ rank, lowestRank }) => `${rank}-${lowestRank}`);

test('a steady lead on the same games counts, however much the games differ', () => {
  expect(ranksOf([[12, 503, 92, 1002]], [[10, 500, 90, 1000]])).toEqual(['1-1', '2-2']);
});

test('a lead that is noise is a tie, which the rest stay below', () => {
  expect(ranksOf([[50, 70, 60, 66]], [[65, 52, 68, 55]], [[1, 2, 1, 2]])).toEqual([
    '1-2',
    '1-2',
    '3-3',
  ]);
  expect(ranksOf([[100]], [[1]])).toEqual(['1-2', '1-2']);
});

test('a lucky win does not put an entrant clear of one that scores more', () => {
  const lucky = [
    [1, 0, 0, 0],
    [30, 11, 12, 10],
  ];
  const steady = [
    [0, 0, 0, 0],
    [50, 40, 41, 42],
  ];
  expect(ranksOf(lucky, steady)).toEqual(['1-2', '1-2']);
});

test('tasks run a few at a time, and their results come in order', async () => {
  const results: number[] = [];
  let [running, most] = [0, 0];
  const run = async (turns: number) => {
    most = Math.max(most, ++running);
    for (let turn = 0; turn < turns; turn++) await Promise.resolve();
    running--;
    return turns;
  };
  await runInOrder([90, 1, 30, 2, 0], 3, run, (result) => void results.push(result));
  expect([results, most]).toEqual([[90, 1, 30, 2, 0], 3]);
});

test('no task starts after one has failed', async () => {
  const started: number[] = [];
  const run = async (task: number) => {
    started.push(task);
    if (task === 0) throw new Error('broken');
    await new Promise(setImmediate);
  };
  await expect(runInOrder([0, 1, 2, 3], 2, run, () => undefined)).rejects.toThrow('broken');
  await new Promise((resolve) => setTimeout(resolve));
  expect(started).toEqual([0, 1]);
});
