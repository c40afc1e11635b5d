import { readFile, writeFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { test } from './fixtures.js';
import { chooseFile, expectFocusKept, HANDS } from './hands.js';

const mouse = { ...HANDS[0]!, press: (control: Locator) => control.click() };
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
  const board = 'wordle-games/daily-72.json';
  const text = await page.evaluate((key) => localStorage.getItem(key), `sprout-arcade/${board}`);
  const blank = JSON.stringify({ version: 1, data: { stored: { [board]: text } } });
  await win(page);

  await button(page, 'Statistics').click();
  await chooseFile(mouse, button(page, 'Import'), 'blank.json', blank);
  await expect(news(page)).toContainText('Nothing new');
  await button(page, 'Replace everything…').press('Enter');
  await expect(news(page)).toContainText('for good: 1 Sproutle result, 1 Sproutle board.');
  await expectAccessible(page, 'the question before replacing');
  await button(page, 'Keep mine').press('Enter');
  await expect(page.getByText('You got it!')).toBeAttached();

  await button(page, 'Replace everything…').press('Enter');
  await button(page, 'Replace').press('Enter');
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
  await chooseFile(mouse, button(page, 'Import'), 'statistics.json', file);
  await expect(news(page)).toHaveText('Added one game.');
  await openToday(page, 'Already played');
  await expect(page.getByRole('main')).toContainText('in 3 guesses, on another device');
  await expect(button(page, 'Share')).toHaveCount(0);
});

test('a private window imports a project of 68 MB with Chinese words in it', async ({ page }) => {
  const sample = new URL(
    '../../../packages/dobble-print/samples/version-1.deck.json',
    import.meta.url,
  );
  const picture = `$1${'A'.repeat(68_000_000)}`;
  const project = (await readFile(sample, 'utf8')).replace(/(jpeg;base64,[\w+/]+)=*/, picture);
  const stored = { 'maker-project.deck.json': project };
  const file = test.info().outputPath('large.json');
  await writeFile(file, JSON.stringify({ version: 1, data: { stored } }));
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(news(page)).toContainText('Added: the deck maker’s work.', { timeout: 90_000 });
  // That is offered if what was stored reads back as anything else.
  await expect(button(page, 'Replace everything…')).toHaveCount(0);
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
