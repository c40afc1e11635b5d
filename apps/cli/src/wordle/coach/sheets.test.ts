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
  await game.see(/Found in 3 guesses.*★.*♣.*→ found.*REAST would have tested/s);
  game.type(KEY.down + KEY.enter);
  await game.see(/Guesses to expect.*words remained: .*SPILL/s);
  game.type(KEY.ctrlC);
  await game.exit();
});

it('fits a review of six long guesses, and help, in 80×24', async () => {
  const game = openArcade(['wordle', '--length', '8']);
  await game.see('Guess any 8-letter word');
  game.type('?');
  await game.see(/Find the hidden word.*Stuck\?.*! Hint/s);
  game.type(` ${guesses('zyzzyvas').repeat(6)}!`);
  await game.see(/Review · Not found in 6.*(★.*){6}marks an\s+estimate.*Esc Back/s);
  expect(game.text().match(/[♣·]{5} +[\d,]+ words? →/g)).toHaveLength(6);
});

it('helps with a game played elsewhere, and keeps its clues when it is closed', async () => {
  const game = openArcade(DAY_72);
  await game.see('Guess any 5-letter word');
  game.type(`${chooseEntry('helper')}${guesses('catch')}22334455`);
  await game.see(/Try [A-Z]{5}.*Likely: .*WATCH/s);
  game.type('\t');
  await game.see('Guess any 5-letter word');
  game.type(chooseEntry('helper') + guesses('match'));
  await game.see('CATCH (guess 1) and MATCH (guess 2) clash');
});

it('reviews any game from one key, shares it, and keeps it under a chart', async () => {
  const game = openArcade(DAY_72);
  await game.see('= Review any game');
  game.type(`=crane dogs${KEY.enter}`);
  await game.see('DOGS needs 5 letters');
  game.type(`${'\x7f'.repeat(4)}fuzzy dutch${KEY.enter}`);
  await game.see(/Found in 3 guesses.*The coach finds it in \d · SLATE → .*DUTCH/s);
  game.type(' ');
  await game.see('Sproutle review 3/6');
  game.type('\t=');
  await game.see(/Your reviews.*★ [▁-█]{2}.*DUTCH 3\/6/s);
});
