import { expect, it } from 'vitest';
import { KEY, openArcade } from '../../testing/terminal.js';
import { chooseEntry, DAY_72, guesses } from '../../testing/wordle.js';

it('hints in steps, marks the game, and leaves in the middle of a review', async () => {
  const game = openArcade(DAY_72);
  await game.see('Guess any 5-letter word');
  game.type(`${guesses('fuzzy', 'speed')}!`);
  await game.see('▸ How many words remain?');
  game.type(KEY.enter.repeat(3));
  await game.see(/\d+ words remain.*Try [A-Z]\..*The best guess is [A-Z]{5}/s);
  expect(game.text()).not.toContain('Next step');
  game.type(`\t${guesses('spill')}`);
  await game.see('You got it! (with hints)');
  game.type('!');
  await game.see(/= Yours: \d\.\d\d +★.*→ found += Best, [A-Z]{5}: \d\.\d\d +♣/s);
  game.type(KEY.ctrlC);
  await game.exit();
});

it('fits a review of six long guesses, and help, in 80×24', async () => {
  const game = openArcade(['wordle', '--length', '8']);
  await game.see('Guess any 8-letter word');
  game.type('?');
  await game.see(/Find the hidden word.*Stuck\?.*! Hint/s);
  game.type(` ${guesses('zyzzyvas').repeat(6)}!`);
  await game.see(/Review.*(Yours: \d.*){6}≈ estimated.*sure.*Esc Back/s);
  expect(game.text().match(/♣+·* = (Average|(Very )?(un)?lucky)/gi)).toHaveLength(6);
});

it('helps with a game played elsewhere, and keeps its clues when it is closed', async () => {
  const game = openArcade(DAY_72);
  await game.see('Guess any 5-letter word');
  game.type(`${chooseEntry('helper')}${guesses('catch')}22334455`);
  await game.see('The best guess is BLIMP.');
  game.type('\t');
  await game.see('Guess any 5-letter word');
  game.type(chooseEntry('helper') + guesses('match'));
  await game.see('CATCH (guess 1) and MATCH (guess 2) clash');
});
