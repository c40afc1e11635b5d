// What a pupil meets: the built `arcade serve`, under its content security policy, over plain HTTP.
import { expect, type Page } from '@playwright/test';
import { withArcade } from './arcade-server.js';
import { PHONE, test as base } from './fixtures.js';

const LESSON = ['--answers', '-', '--same-word', 'çiçek'];
const ANSWERS = 'çiçek\nışık\nöğretmen\n';

const test = base.extend<object, { classroom: string }>({
  classroom: [
    ({ browserName }, use) => withArcade(browserName, ({ url }) => use(url), LESSON, ANSWERS),
    { scope: 'worker' },
  ],
  baseURL: ({ classroom }, use) => use(classroom),
  page: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on('console', (message) => {
      if (message.type() === 'error') complaints.push(message.text());
    });
    await use(page);
    // Whatever the policy blocks, and each file that fails to load, is reported there.
    expect(complaints).toEqual([]);
  },
});

const row = (page: Page, number: number) =>
  page.getByRole('list', { name: 'Guesses' }).getByText(`Guess ${number}:`);

test('the home page loads without what only a secure context has', async ({ page }) => {
  const reply = await page.goto('/');
  expect(reply?.headers()).toHaveProperty('content-security-policy');
  await expect(page.getByRole('link', { name: /Sproutle/ }).first()).toBeVisible();
  const secureOnly = await page.evaluate(() => [
    isSecureContext,
    'randomUUID' in crypto,
    ...['clipboard', 'locks', 'serviceWorker'].map((name) => name in navigator),
  ]);
  expect(secureOnly).toEqual([false, false, false, false, false]);
});

test('Sproutle takes a guess, and keeps it over a reload', async ({ page }) => {
  await page.goto('/wordle');
  await expect(row(page, 1)).toHaveText('Guess 1: empty');
  await page.keyboard.type('aahed\n');
  await expect(row(page, 1)).toContainText(/correct|elsewhere|absent/);
  await page.reload();
  await expect(row(page, 1)).toContainText(/correct|elsewhere|absent/);
});

test('Sprouthon plays to its end', async ({ page }) => {
  await page.goto('/snake');
  await expect(page.getByRole('heading', { name: 'Hungry?' })).toBeVisible();
  await page.keyboard.press('x');
  await expect(page.getByRole('heading', { name: 'Game Over' })).toBeVisible();
});

test('a world is built, saved and loaded', async ({ page }) => {
  const newGame = page.getByRole('button', { name: 'New game' });
  await page.goto('/byow');
  await expect(newGame).toBeVisible();
  await page.keyboard.type('n4242sw:q');
  await expect(page).toHaveURL('/');
  await page.goto('/byow');
  await expect(newGame).toBeVisible();
  await page.keyboard.press('l');
  await expect(page.getByTestId('world')).toHaveText('4242');
});

test('One Match deals two cards, and takes the match', async ({ page }) => {
  const symbolsOn = (name: string) => page.getByRole('group', { name }).getByRole('button');
  const namesOn = async (name: string) => {
    await expect(symbolsOn(name)).toHaveCount(8);
    return symbolsOn(name).evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
  };
  await page.goto('/dobble');
  await page.getByRole('button', { name: 'Start' }).click();
  const [held, drawn] = [await namesOn('Your card'), await namesOn('Centre card')];
  await symbolsOn('Centre card')
    .nth(drawn.findIndex((name) => held.includes(name)))
    .click();
  await expect(page.getByText('1 of 56', { exact: true })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the teacher’s word is typed on the screen’s keys, wins, and can be shared', async ({
    page,
  }) => {
    const keyboard = page.getByRole('group', { name: 'Keyboard' });
    const key = (name: string) =>
      keyboard.getByRole('button', { name: new RegExp(`^${name.replace('i', 'İ')}( |$)`, 'i') });
    await page.goto('/wordle?mode=class');
    for (const letter of 'ğöş') await expect(key(letter)).toBeVisible();
    for (const [index, word] of ['crane', 'çiçek'].entries()) {
      for (const letter of word) await key(letter).first().tap();
      await key('Enter').tap();
      await expect(row(page, index + 1)).toContainText(/correct|elsewhere/);
    }
    await expect(page.getByRole('main').getByText(/You found .+ in 2 guesses/)).toBeVisible();

    // With no clipboard, the result is there to select.
    await page.getByRole('button', { name: 'Share' }).tap();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/2\/6.*(🟩){5}/su);
  });
});
