import { expect, it } from 'vitest';
import { createWords } from './words.js';

const answers = ['apple', 'brick', 'cloud', 'dusty', 'fjord', 'ghost', 'jumpy', 'vixen'];
const ordinary = { answers, guesses: [] };

it('two servers draw different runs of words, even with one secret', () => {
  const draw = () => Array.from({ length: 60 }, createWords({ ordinary }, 'secret').getNewWord);
  expect(draw()).not.toEqual(draw());
});

it('the same word holds for a local day on every server, and each word has its day', () => {
  const teacher = { answers, guesses: [], sameWord: true };
  const wordAt = (day: number, hour: number) =>
    createWords({ ordinary, teacher }, 'secret', () => +new Date(2026, 2, day, hour)).getNewWord();
  const mornings = answers.map((_, day) => wordAt(day + 1, 0));
  expect(answers.map((_, day) => wordAt(day + 1, 23))).toEqual(mornings);
  expect(mornings).not.toEqual(answers);
  expect(mornings.toSorted()).toEqual(answers);
});

it('a listed word is not respelt as another with the same capitals', () => {
  const teacher = { answers: ['sınır', 'sinir'], guesses: [] };
  const { respell } = createWords({ ordinary, teacher }, 'secret');
  expect(['sınır', 'sinir', 'SİNİR'].map(respell)).toEqual(['sınır', 'sinir', 'SİNİR']);
});
