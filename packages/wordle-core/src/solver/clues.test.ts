import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ScoredGuess } from '../history.js';
import { scoreGuess, writeFeedback } from '../score.js';
import { clue } from '../testing/exhaustive.js';
import { findClash } from './clues.js';

test.each([
  ['a letter both absent and correct', 'crane=BBBBB moist=BYBBB cloud=GBBBB', [0, 2]],
  ['two letters in one place', 'crane=GBBBB moist=GBBBB', [0, 1]],
  ['a letter with nowhere to go', 'crane=GGGGY', [0]],
  ['a grey before a yellow of the same letter', 'crane=BBBBY speed=BBBYB', [1]],
  ['six letters in a word of five', 'abcde=YYBBB fghij=YYBBB klmno=YYBBB', [0, 1, 2]],
  ['nothing, in a word that is not English', 'zzzzz=GGGGG', []],
])('a clash is found for %s', (_, clues, indexes) => {
  expect(findClash(clues.split(' ').map(clue))).toEqual(indexes);
});

test('clues clash exactly when no string fits them, and none of those named is spare', () => {
  const strings = [1, 2, 3, 4].reduce(
    (heads) => heads.flatMap((head) => Array.from('abc?', (letter) => head + letter)),
    [''],
  );
  const isPossible = (history: ScoredGuess[]) =>
    strings.some((word) =>
      history.every(
        ({ guess, results }) => writeFeedback(scoreGuess(guess, word)) === writeFeedback(results),
      ),
    );
  const clues = fc.stringMatching(/^[abc]{4}=[GYBB]{4}$/).map(clue);

  fc.assert(
    fc.property(fc.array(clues, { maxLength: 3 }), (history) => {
      const named = findClash(history).map((index) => history[index]!);
      expect(named.length === 0).toBe(isPossible(history));
      expect(isPossible(named)).toBe(named.length === 0);
      for (const index of named.keys()) expect(isPossible(named.toSpliced(index, 1))).toBe(true);
    }),
  );
});

test('clues that one word gave never clash', () => {
  const word = fc.stringMatching(/^[abcde]{6}$/);
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 6 }), (answer, guesses) => {
      expect(
        findClash(guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer) }))),
      ).toEqual([]);
    }),
  );
});
