import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { KEY, openArcade } from '../testing/terminal.js';

it('is won by typing the word, which outlasts leaving and coming back', async () => {
  const first = openArcade(['wordle']);
  await first.see('Guess any 5-letter word');
  first.type(`zzzzz${KEY.enter}`);
  await first.see('ZZZZZ is not in the word list');
  first.type(`${KEY.backspace.repeat(5)}xylyl${KEY.enter}`);
  await first.see('5 guesses left');
  first.type(KEY.escape);
  await first.exit();

  const answer = /"answer":"(\w+)"/.exec(
    readFileSync(join(first.home, 'wordle-game.json'), 'utf8'),
  )![1]!;
  const second = openArcade(['wordle'], { home: first.home });
  await second.see('5 guesses left');
  second.type(answer.toUpperCase() + KEY.enter);
  await second.see(`You found ${answer.toUpperCase()} in 2 guesses.`);
  expect(second.text()).toContain('Enter Play again');
});

it('is lost after six misses, and shows the word', async () => {
  const game = openArcade(['wordle']);
  await game.see('Guess any');
  game.type(`xylyl${KEY.enter}`.repeat(6));
  await game.see('Out of guesses');
  expect(game.text()).toMatch(/The word was [A-Z]{5}\./);
});
