import { readFileSync } from 'node:fs';
import { scoreGuess } from '@sprout-arcade/wordle-core';
import type { Strategy } from '@sprout-arcade/wordle-core/solver';
import { expect, test } from 'vitest';
import { runInProcess } from '../testing/in-process.js';

// The first release wrote this sample. Only other programs read a tree, so what every later release
// owes them is to write the same fields with the same meaning.
const sample = readFileSync(new URL('../../samples/version-1.tree.json', import.meta.url), 'utf8');

const ANSWERS = ['skill', 'spill', 'still', 'swill', 'spilt', 'stilt', 'crane'];

function guessesFor(answer: string, { guess, next }: Strategy): number {
  const feedback = scoreGuess(guess, answer).map((result) => 'GYB'[result]);
  return guess === answer ? 1 : 1 + guessesFor(answer, next![feedback.join('')]!);
}

/** A tree's fields, and the guesses that it takes for all the answers that its clue leaves. */
function follow(text: string) {
  const { strategy, ...fields } = JSON.parse(text) as { strategy: Strategy };
  const left = ANSWERS.slice(0, -1);
  return { ...fields, taken: left.reduce((sum, word) => sum + guessesFor(word, strategy), 0) };
}

test('a tree is written as one of version 1 was, and is followed in the same way', async () => {
  const args = 'wordle solve crane=BBBBB --first spill --answers - --tree -'.split(' ');
  const { stdout } = await runInProcess(args, { input: ANSWERS.join('\n') });
  expect(follow(sample)).toMatchObject({ version: 1, remaining: 6, total: 14, taken: 14 });
  expect(follow(stdout)).toMatchObject(follow(sample));
});
