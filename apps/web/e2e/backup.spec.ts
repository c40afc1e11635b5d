import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { test } from './fixtures.js';
import { chooseFile, expectFocusKept, HANDS, takeFile } from './hands.js';

const keyboard = HANDS[0]!;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const news = (page: Page) => page.getByRole('dialog').getByRole('status');
const advice = (page: Page) => page.getByRole('complementary').getByText('may erase your saves');

async function openToday(page: Page, text = 'Guess any') {
  await page.clock.setFixedTime(new Date(2022, 2, 14, 12));
  await page.goto('/wordle');
  await page.getByText(text).first().waitFor();
}

async function win(page: Page) {
  await page.keyboard.type('spill\n');
  await page.getByRole('heading', { name: 'You got it!' }).waitFor();
}

test('a win outlasts an import, until the player asks to replace it', async ({ page }) => {
  await openToday(page);
  await page.goto('/');
  await button(page, 'Settings').click();
  const blank = await takeFile(keyboard, button(page, 'Export'));
  await openToday(page);
  await win(page);

  await button(page, 'Statistics').click();
  await chooseFile(keyboard, button(page, 'Import'), 'blank.json', blank);
  await expect(news(page)).toContainText('Nothing new');
  await keyboard.press(button(page, 'Replace everything…'));
  await expect(news(page)).toContainText('for good: 1 Sproutle result, 1 Sproutle board.');
  await expectAccessible(page, 'the question before replacing');
  await keyboard.press(button(page, 'Keep mine'));
  await expect(page.getByText('You got it!')).toBeAttached();

  await keyboard.press(button(page, 'Replace everything…'));
  await keyboard.press(button(page, 'Replace'));
  await expect(news(page)).toContainText('Replaced or deleted');
  await expectFocusKept(page);
  await expect(page.getByText('You got it!')).toHaveCount(0);
});

test('statistics imported on the home page close the day’s board', async ({ page }) => {
  const daily = { day: 72, late: false };
  const game = { id: 'daily-72', kind: 'daily', daily, length: 5, hard: false };
  const results = [{ ...game, won: true, guesses: 3, at: 1 }];
  const file = JSON.stringify({ version: 1, data: { results } });
  await page.goto('/');
  await button(page, 'Settings').click();
  await chooseFile(keyboard, button(page, 'Import'), 'statistics.json', file);
  await expect(news(page)).toHaveText('Added one game.');
  await openToday(page, 'Already played');
  await expect(page.getByRole('main')).toContainText('in 3 guesses, on another device');
  await expect(button(page, 'Share')).toHaveCount(0);
});

for (const isGranted of [true, false]) {
  test(`lasting storage is asked for after a result, and is ${isGranted ? 'given' : 'refused'}`, async ({
    page,
  }) => {
    let requests = 0;
    await page.exposeFunction('request', () => ++requests > 0 && isGranted);
    await page.addInitScript('navigator.storage.persist = () => request()');
    await openToday(page);
    await page.keyboard.type('speed\n');
    await page.getByRole('link', { name: 'All games' }).click();
    await page.getByRole('link', { name: /Continue.*Sproutle/ }).click();
    await page.getByText('5 guesses left').first().waitFor();
    expect(requests).toBe(0);

    await win(page);
    await expect.poll(() => requests).toBe(1);
    await page.getByRole('link', { name: 'All games' }).click();
    await page.getByRole('link', { name: /Deck maker/ }).waitFor();
    await expect(advice(page)).toHaveCount(isGranted ? 0 : 1);
    if (isGranted) return;

    await page.reload();
    await expect(advice(page)).toBeVisible();
    await button(page, 'Don’t show this again').click();
    await page.reload();
    await button(page, 'Settings').click();
    await expect(page.getByRole('dialog')).toContainText('may erase your saves');
    await expect(advice(page)).toHaveCount(0);
    expect(requests).toBe(1);
  });
}
