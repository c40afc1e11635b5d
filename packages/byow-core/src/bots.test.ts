import { sweep } from '@sprout-arcade/testing';
import { expect, test } from 'vitest';
import { createCarefulBot, createChargingBot, playWith } from './testing/bots.js';

const SEEDS = Array.from({ length: sweep(8, 200) }, (_, index) => index + 1);
const PATIENCE_MS = 300_000;

test(
  `a careful player wins at least a quarter of ${SEEDS.length} seeds, without undo`,
  { timeout: PATIENCE_MS },
  () => {
    const isWon = (seed: number) => {
      const { state, keys } = playWith(createCarefulBot(), seed);
      return state.ending === 'won' && !keys.includes('U');
    };
    expect(SEEDS.filter(isWon).length).toBeGreaterThanOrEqual(SEEDS.length / 4);
  },
);

test(
  'a player who charges ahead dies in three games of four, or more',
  { timeout: PATIENCE_MS },
  () => {
    const deaths = SEEDS.filter(
      (seed) => playWith(createChargingBot(), seed).state.ending === 'died',
    );
    expect(deaths.length).toBeGreaterThanOrEqual((3 * SEEDS.length) / 4);
  },
);
