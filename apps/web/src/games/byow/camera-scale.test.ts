import { ZOOMS } from '@sprout-arcade/play/byow';
import { expect, it } from 'vitest';
import { followingScale, overviewScale } from './camera-scale.js';

it.each([1, 1.5, 2, 2.625, 3])(
  'a followed cell is crisp and 24 px or more at a pixel ratio of %s',
  (ratio) => {
    for (const zoom of ZOOMS) {
      const scale = followingScale({ width: 320 * ratio, height: 180 * ratio }, zoom, ratio);
      expect(scale % 1).toBe(0);
      expect((scale * 16) / ratio).toBeGreaterThanOrEqual(24);
    }
  },
);

it('a whole floor is shown on a desktop, and never on a phone', () => {
  const floor = { cols: 80, rows: 30 };
  expect(overviewScale({ width: 1366, height: 600 }, floor, 1)).toBe(1);
  expect(overviewScale({ width: 1024, height: 600 }, floor, 1)).toBe(0.8);
  expect(overviewScale({ width: 1170, height: 1500 }, floor, 3)).toBeNull();
});
