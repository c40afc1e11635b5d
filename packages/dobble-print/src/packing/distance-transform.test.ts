import fc from 'fast-check';
import { expect, it } from 'vitest';
import { squaredDistances } from './distance-transform.js';

it('gives the same distances as measuring to every marked point', () => {
  const side = 9;
  const points = Array.from({ length: side * side }, (_, at) => at);
  const between = (a: number, b: number) =>
    ((a % side) - (b % side)) ** 2 + (Math.floor(a / side) - Math.floor(b / side)) ** 2;
  fc.assert(
    fc.property(fc.subarray(points, { maxLength: 12 }), (marked) => {
      const isMarked = points.map((at) => marked.includes(at));
      expect([...squaredDistances(isMarked, side)]).toEqual(
        points.map((at) => Math.min(...marked.map((mark) => between(at, mark)))),
      );
    }),
  );
});
