import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Dictionary, type DictionaryOptions } from './dictionary.js';
import { getCommonCharacterCount } from './score.js';

function draw(count: number, answers: string[], options: Partial<DictionaryOptions> = {}) {
  const dictionary = new Dictionary({ answers, guesses: ['xylyl'], ...options });
  return Array.from({ length: count }, () => dictionary.getNewWord());
}

const pairsOf = (words: string[]) => words.slice(1).map((word, at) => [words[at]!, word] as const);

describe('Dictionary', () => {
  it('New Word Satisfies Rule 1: a word shares at most two letters with the last', () => {
    // STACK shares two letters with BRICK, and three with LEAST.
    const words = draw(200, ['least', 'steal', 'slate', 'mound', 'wound', 'brick', 'stack']);
    const shared = pairsOf(words).map(([a, b]) => getCommonCharacterCount(a, b));
    expect(Math.max(...shared)).toBe(2);
    expect(new Set(words).size).toBe(7);
  });

  it('New Word Satisfies Rule 2: APPLE and APPLY alone alternate', () => {
    expect(draw(40, ['APPLE', 'APPLY']).join(' ')).toMatch(
      /^(APPLE APPLY ?){20}$|^(APPLY APPLE ?){20}$/,
    );
  });

  it('Only One Valid Word: a pool of one gives it every time', () => {
    expect(draw(3, ['apple'])).toEqual(['apple', 'apple', 'apple']);
    expect(draw(3, ['apple', 'apple'])).toEqual(['apple', 'apple', 'apple']);
  });

  it('Valid And Invalid Word: it knows both lists, in either case, and nothing else', () => {
    const dictionary = new Dictionary({ answers: ['apple', 'Çiçek'], guesses: ['XYLYL'] });
    const known = ['apple', 'APPLE', 'xylyl', 'çiçek'];
    const unknown = ['apply', 'appl', 'apples', ' apple', '', 'constructor'];
    expect([...known, ...unknown].filter((word) => dictionary.isWordInDictionary(word))).toEqual(
      known,
    );
  });

  it('finds the one word in hundreds that meets both rules', () => {
    const alike = Array.from({ length: 500 }, (_, number) => `aaa${number}`);
    expect(draw(1, [...alike, 'mound'], { lastWord: 'AAA1' })).toEqual(['mound']);
  });

  it('drops a rule only when no answer can meet it', () => {
    const pool = fc.array(fc.stringMatching(/^[a-e]{2,5}$/), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(pool, fc.nat(5), fc.nat(), (answers, maxCommonCharacters, seed) => {
        for (const [last, word] of pairsOf(draw(8, answers, { maxCommonCharacters, seed }))) {
          const isUnlike = (other: string) =>
            getCommonCharacterCount(other, last) <= maxCommonCharacters;
          expect(answers).toContain(word);
          expect(isUnlike(word)).toBe(answers.some(isUnlike));
          expect(word !== last).toBe(answers.some((other) => other !== last));
        }
      }),
    );
  });

  it('draws the same words for the same seed, and others for another', () => {
    const answers = ['least', 'mound', 'brick', 'fuzzy'];
    expect(draw(20, answers, { seed: 1 })).toEqual(draw(20, answers, { seed: 1 }));
    expect(draw(20, answers, { seed: 1 })).not.toEqual(draw(20, answers, { seed: 2 }));
  });

  it.each([
    [{ answers: [] }, 'answers must hold at least one word'],
    [{ answers: ['apple', ''] }, 'answers[1] must be a string'],
    [{ guesses: 'apple' as never }, 'guesses must be an array'],
    [{ maxCommonCharacters: -1 }, 'maxCommonCharacters must be a whole number'],
  ])('names the fault in %j', (options, message) => {
    expect(() => draw(1, ['apple'], options)).toThrow(message);
  });
});
