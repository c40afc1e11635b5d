import { sweep } from '@sprout-arcade/testing';
import { expect, test } from 'vitest';
import { fiveLetterWords, loadWords, WORD_LENGTHS } from '../words/index.js';
import { createSolver, storedOpener } from './index.js';

test.each(WORD_LENGTHS)(
  'the openers of %i letters were made from today’s lists',
  async (length) => {
    const lists = await loadWords(length);
    for (const hard of [false, true]) {
      const guess = storedOpener(lists, { hard })?.guess;
      expect(guess, 'the lists have changed: run `pnpm openers`').toHaveLength(length);
    }
  },
);

test.each(sweep([false], [false, true]))(
  'the five-letter opener has the total that is stored (hard: %s)',
  (hard) => {
    const stored = storedOpener(fiveLetterWords, { hard });
    const position = createSolver(fiveLetterWords).position([], { hard });
    expect(position.solve({ first: stored?.guess ?? '' })).toEqual({ ...stored, exact: true });
  },
);

test.each([false, true])('the five-letter opener is proved (hard: %s)', (hard) => {
  expect(storedOpener(fiveLetterWords, { hard })?.exact).toBe(true);
});

test('a list that differs by one word has no stored opener', () => {
  const { answers, guesses } = fiveLetterWords;
  expect(storedOpener({ answers: answers.with(9, 'zzzzz'), guesses })).toBeUndefined();
  expect(storedOpener({ answers, guesses: guesses.with(9, 'zzzzz') })).toBeUndefined();
});
