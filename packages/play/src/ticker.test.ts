import { expect, it } from 'vitest';
import { createTicker } from './ticker.js';

it.each([
  [60, 5, 50],
  [144, 5, 50],
  [60, 500, 5000],
])('on a %i Hz screen at %i a second, ten seconds hold %i ticks', (hertz, rate, expected) => {
  const ticker = createTicker();
  let ticks = 0;
  for (let frame = 0; frame < 10 * hertz; frame++) ticks += ticker.advance(1000 / hertz, rate);
  expect(ticks).toBe(expected);
});

it('does not catch up after a stall', () => {
  expect(createTicker().advance(10_000, 5)).toBe(1);
});

it('tells how far it is to the next tick', () => {
  const ticker = createTicker();
  ticker.advance(250, 5);
  expect(ticker.progress()).toBeCloseTo(0.25);
});
