import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { getCommonCharacterCount, GuessResult, scoreGuess, writeFeedback } from './score.js';

// So few letters that most words repeat some.
const letters = fc.array(fc.constantFrom('a', 'b', 'ç', '𐐨'), { minLength: 6, maxLength: 6 });

describe('scoreGuess', () => {
  it.each([
    ['GEESE', 'THOSE', 'BBBGG'],
    ['ERASE', 'SPEED', 'YBBYY'],
    ['SPEED', 'ABIDE', 'BBYBY'],
    ['LLAMA', 'ALLOY', 'YGYBB'],
    ['crane', 'CRANE', 'GGGGG'],
    ['ÇİÇEK', 'çiçek', 'GGGGG'],
    ['c\u0327ic\u0327ek', 'çiçek', 'GGGGG'],
    ['cicek', 'çiçek', 'BGBGG'],
    ['ΣΟΦΟΣ', 'σοφοσ', 'GGGGG'],
    ['ΣΟΦΟΣ', 'σοφος', 'GGGGG'],
    ['𐐀𐐁𐐂𐐃', '𐐩𐐨𐐪𐐬', 'YYGB'],
  ])('scores %s against %s as %s', (guess, answer, expected) => {
    expect(writeFeedback(scoreGuess(guess, answer))).toBe(expected);
  });

  it('marks a letter as often as both words hold it: exact places first, then from the left', () => {
    fc.assert(
      fc.property(letters, letters, (guess, answer) => {
        const misplaced = (word: string[], letter: string) =>
          word.filter((other, at) => other === letter && guess[at] !== answer[at]).length;
        const expected = guess.map((letter, at) => {
          if (letter === answer[at]) return 'G';
          return misplaced(guess.slice(0, at), letter) < misplaced(answer, letter) ? 'Y' : 'B';
        });
        expect(writeFeedback(scoreGuess(guess.join(''), answer.join('')))).toBe(expected.join(''));
      }),
    );
  });

  it('refuses words of different lengths, and anything but a string', () => {
    expect(() => scoreGuess('leaf', 'plant')).toThrow('guess must have 5 letters');
    expect(() => scoreGuess(7 as never, 'plant')).toThrow('must be a string, not number');
  });
});

describe('getCommonCharacterCount', () => {
  it.each([
    ['apple', 'APPLY', 4],
    ['least', 'steal', 5],
    ['geese', 'those', 2],
    ['crane', 'moist', 0],
    ['leaf', 'seedling', 2],
  ])('finds that %s and %s share %i letters', (a, b, count) => {
    expect([getCommonCharacterCount(a, b), getCommonCharacterCount(b, a)]).toEqual([count, count]);
  });

  it('counts the letters that a guess would have marked', () => {
    const word = letters.map((list) => list.join(''));
    fc.assert(
      fc.property(word, word, (a, b) => {
        const marked = scoreGuess(a, b).filter((result) => result !== GuessResult.ABSENT);
        expect(getCommonCharacterCount(a, b)).toBe(marked.length);
      }),
    );
  });
});
