import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { dailyWord } from './daily-word.js';

const firstSeason = Array.from({ length: 2032 }, (_, day) => dailyWord(day));

// If this fails, a day that people have played has changed. Mend the schedule, not the test.
it('keeps the word of every day of the first season', () => {
  expect([0, 72, 1819].map(dailyWord)).toEqual(['waltz', 'spill', 'vapor']);
  expect(createHash('sha256').update(firstSeason.join(' ')).digest('hex')).toBe(
    '1379a64584580de8f49e11acc8169b74e4da32c110c890e3aa9697d5edf8b224',
  );
});

it('repeats no word within a season, and never runs out', () => {
  expect(new Set(firstSeason).size).toBe(firstSeason.length);
  expect(dailyWord(100_000)).toMatch(/^[a-z]{5}$/);
});

it.each([-1, 1.5, NaN])('refuses day %d', (day) => {
  expect(() => dailyWord(day)).toThrow('day must be a whole number from 0 up');
});
