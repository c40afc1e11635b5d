import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createField, isPrimePower } from './finite-field.js';

const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);
const ORDERS = upTo(128).filter(isPrimePower);

describe('a finite field', () => {
  it('exists for the 31 primes and 12 higher powers below 128', () => {
    expect(ORDERS).toHaveLength(43);
    expect(ORDERS.slice(0, 12)).toEqual([2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19]);
  });

  it('is refused for another order', () => {
    expect(() => createField(6)).toThrow('order must be a prime power, not 6');
  });

  it.each(ORDERS)('of order %i obeys the laws of a field', (order) => {
    const { add, multiply } = createField(order);
    const elements = upTo(order);
    expect(elements.filter((a) => !elements.some((b) => multiply(a, b) === 1))).toEqual([0]);
    expect(elements.filter((a) => !elements.some((b) => add(a, b) === 0))).toEqual([]);

    const element = fc.nat(order - 1);
    fc.assert(
      fc.property(
        element,
        element,
        element,
        (a, b, c) =>
          add(a, add(b, c)) === add(add(b, a), c) &&
          multiply(a, multiply(b, c)) === multiply(multiply(b, a), c) &&
          multiply(a, add(b, c)) === add(multiply(a, b), multiply(a, c)),
      ),
    );
  });
});
