import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import { expect, test } from 'vitest';
import { classicOpener, fingerprintOf } from './classic-optimum.js';

const USUAL = fingerprintOf({ answers: ['crane', 'moist'], guesses: ['salet'] });

test('lists are known in any order and case, with or without the answers among the guesses', () => {
  const lists = { answers: ['MOIST', 'crane'], guesses: ['Salet', 'crane', 'moist'] };
  expect(fingerprintOf(lists)).toBe(USUAL);
});

test.each([
  [['crane'], ['moist', 'salet']],
  [['crane', 'moist'], []],
])('the answers %j with the guesses %j are another puzzle', (answers, guesses) => {
  expect(fingerprintOf({ answers, guesses })).not.toBe(USUAL);
});

test('other lists are not given the classic optimum', () => {
  expect(classicOpener({ lists: fiveLetterWords, hard: false })).toBeUndefined();
});
