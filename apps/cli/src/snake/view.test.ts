import { expect, it } from 'vitest';
import { KEY, openArcade } from '../testing/terminal.js';

it('is steered by the arrows, to Game Over and another game', async () => {
  const game = openArcade(['snake']);
  await game.see('Hungry?');
  game.type(`x${KEY.up}`);
  await game.see(/│ +(\d +)?\^ /);
  await game.see('You ran into the hedge.');
  expect(game.text()).toMatch(/Game Over[^]*\d+ points?/);
  game.type('x');
  await game.see('Pause');
});

it('is won by the autopilot, with no redraw of the whole screen on the way', async () => {
  const game = openArcade(['snake']);
  await game.see('Hungry?');
  game.type(`c${'+'.repeat(12)}`);
  await game.see('You Win!');
  expect(game.output().split('\x1b[2J')).toHaveLength(2);
});
