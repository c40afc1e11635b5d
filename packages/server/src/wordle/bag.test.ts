import { getCommonCharacterCount } from '@sprout-arcade/wordle-core';
import { expect, it } from 'vitest';
import { createBag } from './bag.js';
import { createWords } from './words.js';

const TIONS = 'action nation motion option potion lotion notion station fiction café'.split(' ');

it('of 200 games, each of nine -tion words and café gets 20', () => {
  const teacher = { answers: TIONS, guesses: [] };
  const { getNewWord } = createWords({ ordinary: { answers: [], guesses: [] }, teacher }, 'secret');
  const dealt = Array.from({ length: 200 }, getNewWord);
  expect(TIONS.map((word) => dealt.filter((one) => one === word).length)).toEqual(
    Array(10).fill(20),
  );
});

it('a word is unlike the last whenever one that is left can be, and is never the last', () => {
  const answers = [...TIONS.slice(0, 4), 'café', 'jumpy', 'ox'];
  for (let seed = 0; seed < 20; seed++) {
    const deal = createBag([...answers, 'CAFÉ'.normalize('NFD').toLowerCase()], {}, seed);
    let [left, last] = [new Set<string>(), ''];
    for (let game = 0; game < 30; game++) {
      if (left.size === 0) left = new Set(answers);
      const isUnlike = (word: string) => word !== last && getCommonCharacterCount(word, last) <= 2;
      const word = deal().normalize();
      expect([isUnlike(word), word === last]).toEqual([[...left].some(isUnlike), false]);
      expect(left.delete(word)).toBe(true);
      last = word;
    }
  }
});

it('a list of one word gives it every time', () => {
  expect(Array.from({ length: 3 }, createBag(['ox'], {}, 0))).toEqual(['ox', 'ox', 'ox']);
});
