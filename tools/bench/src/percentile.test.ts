import { expect, it } from 'vitest';
import { median, percentile } from './percentile.js';

it('takes the nearest rank, in numeric order', () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([0.5, 0.99, 1].map((share) => percentile(values, share))).toEqual([100, 198, 200]);
  expect(median([10, 9, 100])).toBe(10);
});
