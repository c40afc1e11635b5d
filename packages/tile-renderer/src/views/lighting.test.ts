import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addLights, channelsOf, mixColours } from '../colour.js';
import { blend } from './lighting.js';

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

it('lights add channel by channel, and never pass white', () => {
  expect(addLights(0xff0000, 0x000080)).toBe(0xff0080);
  expect(addLights(0xff8000, 0xff8000)).toBe(0xffc000);
});
