import type { WordLists } from '@sprout-arcade/wordle-core';
import { expect, test } from 'vitest';
import { asProgram } from '../testing/submissions.js';
import { wordleSolution } from '../testing/wordle-solution.js';
import { tryFewAnswers } from './few-answers.js';
import type { Post } from './server.js';

const LISTS = { answers: ['apple', 'moist', 'crown', 'apply', 'judge'], guesses: ['salet'] };
const SERVER = { ...LISTS, flags: '--run ./server', isStarted: true };

const tryServer = (boot: (lists: WordLists) => Post) =>
  tryFewAnswers((lists, use) => use(boot(lists)), SERVER);

test('a server that drops each rule that cannot be met passes', async () => {
  expect(await tryServer(wordleSolution)).toEqual({ isTried: true });
});

test('one that drops both rules together is shown two words that are alike', async () => {
  const { oneWord, alikeWords } = await tryServer((lists) =>
    wordleSolution(lists, 'always hides one word'),
  );
  expect(oneWord).toBeUndefined();
  expect(alikeWords).toMatchObject({
    input: 'the only answers are apple and apply, and 2 users play in turn',
    actual: 'apple twice in a row',
    repeat: "arcade wordle send --run ./server --hide 'apple,apply' find:20",
  });
});

test('one that finds no word for its second user is shown two users', async () => {
  const { oneWord } = await tryServer((lists) => {
    const post = wordleSolution(lists);
    let users = 0;
    return async (route, body) => {
      await asProgram(() => {
        if (route === 'connect' && ++users > 1) throw new RangeError('no candidates');
      });
      return post(route, body);
    };
  });
  expect(oneWord).toMatchObject({
    errorOutput: 'RangeError: no candidates',
    repeat: 'arcade wordle send --run ./server --hide apple find:2',
  });
});

test('one that keeps to words of its own is not blamed', async () => {
  const own = { answers: ['moist', 'judge'], guesses: LISTS.answers };
  expect(await tryServer(() => wordleSolution(own))).toEqual({ isTried: false });
});
