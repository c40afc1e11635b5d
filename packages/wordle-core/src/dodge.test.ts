import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dodgeGuess } from './dodge.js';
import { scoreGuess } from './score.js';

it('retreats to the largest group', () => {
  expect(dodgeGuess('batch', ['batch', 'match', 'latch', 'geese'])).toEqual(['match', 'latch']);
});

it('leaves words that score alike, and the guess only when there is no other', () => {
  const word = fc.stringMatching(/^[abc]{4}$/);
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), (words) => {
      const guess = words[0]!;
      const left = dodgeGuess(guess, words);
      expect(new Set(left.map((other) => scoreGuess(guess, other).join())).size).toBe(1);
      expect(left.includes(guess)).toBe(words.length === 1);
    }),
  );
});
