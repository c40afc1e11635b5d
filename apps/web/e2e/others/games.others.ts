import { expect } from '@playwright/test';
import { stringifySave } from '@sprout-arcade/byow-core';
import { getWorldFromInput } from '@sprout-arcade/byow-core/node';
import { test } from './tab.js';

/** WebDriver's code for the End key. */
const END = '\uE010';

/** Runs in the page. Whether a canvas takes up much of the window, and has a picture on it. */
function isBoardPainted() {
  return Array.from(document.querySelectorAll('canvas')).some((canvas) => {
    if (Math.min(canvas.clientWidth, canvas.clientHeight) < 320) return false;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 3;
  });
}

/** Runs in the page. The name of the symbol that is on both cards, once no match is lit. */
function sharedSymbol() {
  if (document.querySelector('[data-match]')) return null;
  const names = Array.from(document.querySelectorAll('main [role=group] button'), (button) =>
    button.getAttribute('aria-label'),
  );
  return names.find((name, at) => names.indexOf(name) < at);
}

test('Sproutle is won, with a reload on the way, and reviewed', async ({ tab }) => {
  await tab.open('/wordle?day=72');
  await tab.shows('Guess 1: empty');
  await tab.type('crane\n');
  await tab.shows('5 guesses left');
  await tab.open('/wordle?day=72');
  await tab.shows('5 guesses left');
  await tab.type('spill\n');
  await tab.shows('You found SPILL in 2 guesses.');
  // The review runs the solver's WebAssembly, under the server's security policy.
  await tab.click('Review');
  await tab.shows('→ found');
  await tab.shows('REAST');
});

test('Sprouthon is lost by hand, and won by the autopilot', async ({ tab }) => {
  await tab.open('/snake');
  await tab.click('Options');
  await tab.click('6×6');
  await tab.click('Close');
  await tab.until(() => !document.querySelector('dialog[open]'));
  await tab.until(isBoardPainted);
  await tab.type('x');
  await tab.shows('Game Over');
  await tab.type('c');
  await tab.shows('Autopilot speed');
  await tab.run(() => document.querySelector<HTMLElement>('input[type=range]')!.focus());
  await tab.type(END);
  await tab.shows('You Win!');
});

test('the roguelike draws its map, and saves the game that Node plays from the same keys', async ({
  tab,
}) => {
  await tab.open('/byow');
  await tab.shows('New game');
  await tab.type('n77s');
  await tab.until(isBoardPainted);
  await tab.type('wasd:q');
  const save = await tab.until(() => localStorage.getItem('sprout-arcade/byow-save.txt'));
  let expected = '';
  getWorldFromInput('N77SWASD:Q', {
    store: { load: () => null, save: (game) => (expected = stringifySave(game)) },
  });
  expect(save).toBe(expected);
});

test('One Match takes the shared symbol, and deals the next card', async ({ tab }) => {
  await tab.open('/dobble');
  await tab.click('Start');
  for (let found = 1; found <= 2; found++) {
    await tab.click(await tab.until(sharedSymbol));
    await tab.shows(`${found} of 56`);
  }
});
