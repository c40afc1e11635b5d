import { readLink, summaryOf, writeLink, type Run } from '@sprout-arcade/byow-core/expedition';

import { expect, test } from 'vitest';
import { measureDesign, playAll } from './design.js';
import { playTrial } from './play.js';

const SEEDS = 6;

// Heroes tend to win and lose the same seeds, so six seeds give only a rough win rate. `pnpm bench expedition`
// has the real one, and compares heroes, floors and charms.
test(`the design holds on ${SEEDS} seeds for each hero`, { timeout: 300_000 }, () => {
  const design = measureDesign(playAll(SEEDS));
  expect(design.wins).toBeGreaterThan(10);
  expect(design.wins).toBeLessThan(90);

  expect(design.winsWithoutSeeds).toBeLessThan(10);
  expect(design.classicWins).toBeGreaterThanOrEqual(40);
  expect(design.firstFloorEnds).toBeLessThanOrEqual(5);
  expect(design.unusedSeeds).toEqual([]);
  expect(design.sharedKinds).toBeLessThan(70);
});

test('a whole run’s link is short, and gives the same score', () => {
  const run = playTrial({ seed: 1, hero: 'knight' });
  const code = writeLink(run);
  expect(code.length).toBeLessThan(2000);
  expect(summaryOf((readLink(code) as { value: Run }).value)).toEqual(summaryOf(run));
});
