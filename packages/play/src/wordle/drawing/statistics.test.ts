import { describe, expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { openResults } from '../storage/results.js';
import { open, playDay, SIX_MISSES } from '../testing/player.js';
import { statisticsOf } from './statistics.js';

/** Plays a day a character from day 100: W wins, L loses and a dot stays away. */
async function playDays(days: string, host = createTestHost()) {
  for (const [index, day] of Array.from(days).entries()) {
    if (day !== '.') await playDay(host, 100 + index, day === 'L' ? SIX_MISSES : undefined);
  }
  return openResults(host);
}

describe('statistics', () => {
  it.each([
    ['WWW', 3, 3],
    ['WWW.', 3, 3],
    ['WWW..', 0, 3],
    ['WWW.W', 1, 3],
    ['WWL', 0, 2],
    ['WLWW', 2, 2],
  ])('give the days %s a streak of %i, and a best of %i', async (days, streak, bestStreak) => {
    const results = (await playDays(days)).all();
    expect(statisticsOf(results, 'daily', 99 + days.length)).toMatchObject({ streak, bestStreak });
  });

  it('chart wins by their guesses, and then losses', async () => {
    const { bars, winPercent } = statisticsOf((await playDays('WLW')).all(), 'daily', 102);
    expect([bars.map(({ count }) => count), winPercent]).toEqual([[2, 0, 0, 0, 0, 0, 1], 67]);
  });

  it('lose only the one result that is damaged, which is set aside', async () => {
    const host = createTestHost();
    const log = await playDays('WWW', host);
    host.storage.write('wordle-results/daily-101.json', '{');
    expect([log.all().length, log.all().length]).toEqual([2, 2]);
    expect(host.problems).toMatchObject([{ code: 'damaged' }]);
  });
});

describe('two tabs', () => {
  it('play one daily game between them, which counts once', async () => {
    const host = createTestHost();
    const [first, second] = [await playDay(host, 72, ''), await playDay(host, 72, '')];
    await first.type('speed⏎');
    await second.type('spill⏎');
    await first.type('spill⏎');
    expect(first.board()).toEqual(['speed GGBBB', 'spill GGGGG', '']);
    expect(first.wordle.results.all()).toMatchObject([{ guesses: 2 }]);
  });

  it('keep both results, even when one ends in the middle of the other’s save', async () => {
    const host = createTestHost();
    const [daily, practice] = [await playDay(host, 72, 'spill'), await open('abide', { host })];
    const { write } = host.storage;
    Object.assign(host.storage, {
      write(name: string, text: string) {
        Object.assign(host.storage, { write });
        practice.wordle.press('Enter');
        write(name, text);
      },
    });
    await daily.type('⏎');
    expect(
      openResults(host)
        .all()
        .map(({ kind }) => kind),
    ).toEqual(['daily', 'practice']);
  });
});
