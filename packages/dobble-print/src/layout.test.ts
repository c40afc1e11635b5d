import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layoutCard } from './index.js';

const lay = (count: number, seed: number) =>
  layoutCard(
    Array.from({ length: count }, (_, symbol) => symbol),
    { seed },
  );
const forAnyCard = (min: number, max: number, check: (card: ReturnType<typeof lay>) => void) =>
  fc.assert(
    fc.property(fc.integer({ min, max }), fc.nat(), (count, seed) => check(lay(count, seed))),
    { numRuns: sweep(15, 100) },
  );

describe('the layout of a card', () => {
  it('follows from the seed, and keeps the order of the symbols', () => {
    expect(lay(8, 1)).toEqual(lay(8, 1));
    expect(lay(8, 1)).not.toEqual(lay(8, 2));
    expect(lay(4, 1).map(({ symbol }) => symbol)).toEqual([0, 1, 2, 3]);
  });

  it('keeps symbols clear of the edge and of each other', () => {
    forAnyCard(1, 18, (card) => {
      const gaps = card.flatMap((a, index) => [
        0.96 - Math.hypot(a.x, a.y) - a.size / 2,
        ...card
          .slice(0, index)
          .map((b) => Math.hypot(a.x - b.x, a.y - b.y) - (a.size + b.size) / 2),
      ]);
      expect(Math.min(...gaps)).toBeGreaterThan(0);
    });
  });

  it('covers over half the card with the circles of 4 to 12 symbols', () => {
    forAnyCard(4, 12, (card) => {
      expect(card.reduce((sum, { size }) => sum + (size / 2) ** 2, 0)).toBeGreaterThan(0.5);
    });
  });

  it('has clearly different sizes, none tiny, and angles in every quarter', () => {
    forAnyCard(8, 8, (card) => {
      const sizes = card.map(({ size }) => size);
      expect(Math.max(...sizes) / Math.min(...sizes)).toBeGreaterThan(1.8);
      expect(Math.min(...sizes)).toBeGreaterThan(0.3);
      expect(new Set(card.map(({ angle }) => Math.floor(angle / 90)))).toEqual(
        new Set([0, 1, 2, 3]),
      );
    });
  });

  it.each([0, 129])('refuses %i symbols', (count) => {
    expect(() => lay(count, 1)).toThrow(`from 1 to 128 symbols, not ${count}`);
  });
});
