import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, restoreRandom, type Random } from './index.js';

const draw = (random: Random, count = 8) => Array.from({ length: count }, () => random.int(0, 999));
const seeds = fc.bigInt({ min: 0n, max: 2n ** 64n - 1n });

describe('a seed', () => {
  it('expands to the published SplitMix64 outputs', () => {
    const hex = createRandom(0)
      .state()
      .map((word) => (word >>> 0).toString(16).padStart(8, '0'));
    expect(hex.join('')).toBe('e220a8397b1dcdaf' + '6e789e6aa1b965f4');
  });

  it('gives a pinned stream, on which saved games depend', () => {
    expect(draw(createRandom(1))).toMatchInlineSnapshot(`
      [
        208,
        752,
        84,
        725,
        941,
        849,
        307,
        375,
      ]
    `);
  });

  it('means the same as a number and as a BigInt', () => {
    expect(draw(createRandom(42))).toEqual(draw(createRandom(42n)));
  });

  it('gives another stream when any one of its 64 bits changes', () => {
    fc.assert(
      fc.property(seeds, fc.bigInt({ min: 0n, max: 63n }), (seed, bit) => {
        expect(draw(createRandom(seed ^ (1n << bit)))).not.toEqual(draw(createRandom(seed)));
      }),
    );
  });

  it.each([-1, 1.5, NaN, 2 ** 53, 2n ** 64n])('is refused when it is %s', (seed) => {
    expect(() => createRandom(seed)).toThrow(/seed must be a whole number/);
  });
});

describe('a generator', () => {
  it('continues from a state that went through JSON', () => {
    const random = createRandom(7);
    draw(random);
    const restored = restoreRandom(JSON.parse(JSON.stringify(random.state())) as number[]);
    expect(draw(restored)).toEqual(draw(random));
  });

  it.each([[[1, 2, 3]], [[0, 0, 0, 0]], [[1, 2, 3, 0.5]]])('refuses the state %j', (state) => {
    expect(() => restoreRandom(state)).toThrow(/state must be/);
  });

  it('reaches both ends of a range and nothing outside it', () => {
    const random = createRandom(3);
    const seen = new Set(Array.from({ length: 200 }, () => random.int(-1, 2)));
    expect(seen).toEqual(new Set([-1, 0, 1, 2]));
  });

  it('refuses an empty range or list', () => {
    expect(() => createRandom(1).int(2, 1)).toThrow(/in order/);
    expect(() => createRandom(1).pick([])).toThrow(/must not be empty/);
  });

  it('shuffles a copy into each order about equally often', () => {
    const random = createRandom(5);
    const items = Object.freeze(['a', 'b', 'c']);
    const counts = new Map<string, number>();
    for (let round = 0; round < 6000; round++) {
      const order = random.shuffle(items).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it('takes a chance as often as its probability says', () => {
    const random = createRandom(9);
    const hits = Array.from({ length: 4000 }, () => random.chance(0.25)).filter(Boolean);
    expect(hits.length / 4000).toBeCloseTo(0.25, 1);
  });
});
