// The screens that the games' own specs do not pass to axe on their way.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { test } from './fixtures.js';

const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first();

async function open(page: Page, path: string) {
  await page.goto(path);
  await page.getByRole('heading', { level: 1 }).filter({ hasNotText: 'Loading' }).waitFor();
  await expectAccessible(page, path);
}

async function checkDialogs(page: Page, ...names: string[]) {
  for (const name of names) {
    await button(page, name).click();
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page, name);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
}

async function check(page: Page, heading: string | RegExp) {
  await page.getByRole('heading', { name: heading }).waitFor();
  await expectAccessible(page, String(heading));
}

test('the home page, a storage warning and a wrong address', async ({ page }) => {
  await open(page, '/');
  await page.evaluate(() => localStorage.setItem('sprout-arcade/preferences.json', '?'));
  await open(page, '/nowhere');
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test('the page that waits for a game’s code', async ({ page }) => {
  await page.route('**/assets/page-*.js', () => undefined);
  await page.goto('/snake', { waitUntil: 'commit' });
  await check(page, /^Loading/);
});

test('Sproutle', async ({ page }) => {
  await open(page, '/wordle');
  await checkDialogs(page, 'How to play', 'Settings', 'Statistics');
  for (const sheet of [/^Archive/, /^Challenge/]) {
    await page.getByRole('button', { name: 'change mode' }).click();
    await expectAccessible(page, 'the modes');
    await page.getByRole('dialog').getByRole('button', { name: sheet }).click();
    await check(page, sheet);
    await page.keyboard.press('Escape');
  }
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.type('xylyl\n'.repeat(6));
  await check(page, 'Out of guesses');
  await open(page, '/wordle?mode=class');
});

test('Sprouthon', async ({ page }) => {
  await open(page, '/snake');
  await checkDialogs(page, 'How to play', 'Settings', 'High scores');
  // With no frames, the countdown stands still.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await button(page, 'Play').click();
  await expectAccessible(page, 'the countdown');
  await expect(page.getByRole('status')).toHaveText('3');
});

test('Build Your Own World', async ({ page }) => {
  await open(page, '/byow');
  await page.keyboard.type('n1');
  await expectAccessible(page, 'the seed');
  await page.keyboard.type('s');
  await checkDialogs(page, 'How to play', 'Settings');
  await page.keyboard.press('Escape');
  await expectAccessible(page, 'the game menu');
});

test('Expedition', async ({ page }) => {
  await open(page, '/byow');
  await page.keyboard.type('x');
  await expectAccessible(page, 'the heroes');
  await page.keyboard.type('w7s1');
  await expectAccessible(page, 'aiming');
  for (const key of ['Escape', 'Escape', 'a', 'y']) await page.keyboard.press(key);
  await expectAccessible(page, 'the summary');
});

test('One Match', async ({ page }) => {
  await open(page, '/dobble');
  await checkDialogs(page, 'How to play', 'Settings', 'Change game');
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.type('\np');
  await check(page, 'Paused');
  await open(page, '/dobble?room');
});
