import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './fixtures.js';
import { key, shown } from './wordle-page.js';

const SAVE = 'sprout-arcade/wordle-games/practice-5.json';
const MISSES = ['speed', 'crane', 'moist', 'build', 'about', 'aside'];

const row = (page: Page, number: number) =>
  page.getByRole('list', { name: 'Guesses' }).getByText(`Guess ${number}:`);

/** Opens the game on a known answer, by way of a saved game. */
async function open(page: Page) {
  const data = {
    id: 'a',
    kind: 'practice',
    length: 5,
    answers: ['abide'],
    guesses: [],
    draft: [],
    hard: false,
  };
  const game = { version: 1, data };
  await page.addInitScript(
    ([name, text]) => localStorage.setItem(name, localStorage.getItem(name) ?? text),
    [SAVE, JSON.stringify(game)] as const,
  );
  await page.goto('/wordle?mode=practice');
  await expect(row(page, 1)).toHaveText('Guess 1: empty');
}

async function typeGuess(page: Page, word: string) {
  await page.keyboard.type(`${word}\n`);
}

async function tapGuess(page: Page, word: string) {
  for (const letter of word) await key(page, letter).tap();
  await key(page, 'Enter').tap();
}

for (const { name, device, guess, playAgain } of [
  {
    name: 'keyboard',
    device: {},
    guess: typeGuess,
    playAgain: (page: Page) => page.keyboard.press('Enter'),
  },
  {
    name: 'touch',
    device: PHONE,
    guess: tapGuess,
    playAgain: (page: Page) => page.getByRole('button', { name: 'Play again' }).tap(),
  },
]) {
  test.describe(`by ${name}`, () => {
    test.use(device);

    test('a game is won, and another begins', async ({ page }) => {
      await open(page);
      await guess(page, 'speed');
      await expect(key(page, 'E')).toHaveAccessibleName('E elsewhere');
      await guess(page, 'abide');
      await expect(shown(page, 'You found ABIDE in 2 guesses.')).toBeVisible();
      await playAgain(page);
      await expect(row(page, 1)).toHaveText('Guess 1: empty');
      await expect(key(page, 'E')).toHaveAccessibleName('E');
    });

    test('a game is lost, and the word is told', async ({ page }) => {
      await open(page);
      for (const word of MISSES) await guess(page, word);
      await expect(shown(page, 'The word was ABIDE.')).toBeVisible();
      await expect(page.getByRole('status')).toContainText('The word was ABIDE.');
    });
  });
}

test('a first game survives a reload, and the home page offers it', async ({ page }) => {
  await page.goto('/wordle');
  await expect(row(page, 1)).toBeAttached();
  // A plural is never the answer.
  await page.keyboard.type('trees\nab');
  await expect(row(page, 2)).toHaveText('Guess 2: A, B');
  const scored = await row(page, 1).innerText();
  await page.reload();
  await expect(row(page, 1)).toHaveText(scored);
  await expect(row(page, 2)).toHaveText('Guess 2: A, B');
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.getByRole('link', { name: /Continue\s*Sproutle/ })).toBeVisible();
});

test('a refused word says why, and costs no guess', async ({ page }) => {
  await open(page);
  await typeGuess(page, 'zzzzz');
  await expect(shown(page, 'ZZZZZ is not in the word list')).toBeVisible();
  await expect(row(page, 1)).toHaveText('Guess 1: Z, Z, Z, Z, Z');
});

test('Enter after a click on E submits the row, and types no second E', async ({ page }) => {
  await open(page);
  await page.keyboard.type('cran');
  await key(page, 'E').click();
  await page.keyboard.press('Enter');
  await expect(row(page, 1)).toContainText('E correct');
  await expect(row(page, 2)).toHaveText('Guess 2: empty');
});

test('Ctrl+R types no R', async ({ page }) => {
  await open(page);
  await page.keyboard.press('Control+r');
  await page.keyboard.press('a');
  await expect(row(page, 1)).toHaveText('Guess 1: A');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fast taps on Backspace erase two letters, and do not zoom', async ({ page }) => {
    await open(page);
    await page.keyboard.type('crane');
    const erase = key(page, 'Erase');
    const { x, y } = (await erase.boundingBox())!;
    await page.touchscreen.tap(x + 20, y + 20);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(row(page, 1)).toHaveText('Guess 1: C, R, A');
    await expect(erase).toHaveCSS('touch-action', 'manipulation');
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  });
});
