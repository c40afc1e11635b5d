import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findIgnoredClue } from './hard-mode.js';
import { scoreGuess } from './score.js';

const after = (answer: string, ...guesses: string[]) =>
  guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer) }));

it('refuses ENTRY after EERIE = GYYBB, for it needs two Es', () => {
  const history = [{ guess: 'EERIE', results: [0, 1, 1, 2, 2] as const }];
  expect(findIgnoredClue('ENTRY', history)).toEqual({ code: 'count', letter: 'e', count: 2 });
});

it('keeps a correct letter in its place, from any earlier guess', () => {
  expect(findIgnoredClue('teach', after('those', 'crane', 'built'))).toEqual({
    code: 'place',
    letter: 'e',
    place: 4,
  });
});

it('lets an absent letter be reused, and a present one stay where it was', () => {
  expect(findIgnoredClue('speed', after('abide', 'speed'))).toBeNull();
});

it('never refuses the answer', () => {
  const word = fc.stringMatching(/^[abc]{5}$/);
  fc.assert(
    fc.property(word, fc.array(word), (answer, guesses) => {
      expect(findIgnoredClue(answer, after(answer, ...guesses))).toBeNull();
    }),
  );
});
