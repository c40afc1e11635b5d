import { expect, it } from 'vitest';
import { fitsClues, isWin } from './history.js';
import { scoreGuess } from './score.js';

const against = (answer: string, guess: string) => ({ guess, results: scoreGuess(guess, answer) });

it('only the word itself is a win', () => {
  expect(['SPEED', 'spend', 'deeps'].map((guess) => isWin(against('speed', guess)))).toEqual([
    true,
    false,
    false,
  ]);
});

it('a word fits only if it would have given every clue', () => {
  const history = [against('match', 'catch'), against('match', 'plumb')];
  const words = ['catch', 'watch', 'MATCH', 'patch'];
  expect(words.filter((word) => fitsClues(word, history))).toEqual(['MATCH']);
  expect(words.filter((word) => fitsClues(word, []))).toEqual(words);
});
