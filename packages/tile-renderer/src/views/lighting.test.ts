import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addLights, channelsOf, lightColour, mixColours } from '../colour.js';
import { blend, dim, lightAt, packCorners } from './lighting.js';

const colour = fc.nat(0xffffff);

it('the fast blend is within one level of the plain mix', () => {
  fc.assert(
    fc.property(colour, colour, fc.nat(256), (from, to, share) => {
      const plain = channelsOf(mixColours(from, to, share / 256));
      const gaps = channelsOf(blend(from, to, share)).map((level, at) => level - plain[at]!);
      expect(Math.max(...gaps.map(Math.abs))).toBeLessThanOrEqual(1);
    }),
  );
});

it('light read from packed corners, or dimmed, is exactly what plain blends give', () => {
  const corners = fc.tuple(colour, colour, colour, colour);
  fc.assert(
    fc.property(corners, fc.nat(256), fc.nat(256), ([a, b, c, d], across, down) => {
      const plain = blend(blend(a, b, across), blend(c, d, across), down);
      expect(lightAt(packCorners(a, b, c, d), across, down)).toBe(plain);
      expect(dim(a, down)).toBe(blend(a, 0, down));
    }),
    { numRuns: 1000 },
  );
});

it('every pair of levels is lit and added to the nearest level', () => {
  const pairs = Array.from({ length: 256 * 256 }, (_, pair) => [pair >> 8, pair & 255] as const);
  const isWrong = ([a, b]: readonly [number, number]) =>
    lightColour(a, b) !== Math.round((a * b) / 255) ||
    addLights(a, b) !== Math.round(a + b - (a * b) / 255);
  expect(pairs.filter(isWrong)).toEqual([]);
});

it('lights add channel by channel, and never pass white', () => {
  expect(addLights(0xff0000, 0x000080)).toBe(0xff0080);
  expect(addLights(0xff8000, 0xff8000)).toBe(0xffc000);
});
