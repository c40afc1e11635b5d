import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { writeWordFiles } from './word-files.js';

test('the file of guesses holds every legal guess once', () => {
  const { env, remove } = writeWordFiles({
    answers: ['crane', 'moist'],
    guesses: ['salet', 'crane'],
  });
  onTestFinished(remove);
  expect(readFileSync(env.ARCADE_ANSWERS, 'utf8')).toBe('crane\nmoist\n');
  expect(readFileSync(env.ARCADE_GUESSES, 'utf8')).toBe('crane\nmoist\nsalet\n');
});
