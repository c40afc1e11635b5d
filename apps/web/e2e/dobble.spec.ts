import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './fixtures.js';

const MATCHES = 56;

const card = (page: Page, name: string) => page.getByRole('group', { name });
const symbol = (page: Page, cardName: string, name: string) =>
  card(page, cardName).getByRole('button', { name, exact: true });

/** Waits for the next two cards, and compares them by name as a player would. */
async function look(page: Page) {
  await page.getByRole('status').filter({ hasText: 'Your card:' }).waitFor({ state: 'attached' });
  const namesOn = (name: string) =>
    card(page, name)
      .getByRole('button')
      .evaluateAll((buttons) => buttons.map((button) => button.getAttribute('aria-label')!));
  const [held, drawn] = await Promise.all([namesOn('Your card'), namesOn('New card')]);
  const shared = drawn.filter((name) => held.includes(name));
  expect([held.length, drawn.length, shared.length]).toEqual([8, 8, 1]);
  return { match: shared[0]!, wrong: drawn.find((name) => !held.includes(name))!, drawn };
}

async function pressKeyBeside(page: Page, name: string) {
  await page.keyboard.press(await symbol(page, 'New card', name).locator('kbd').innerText());
}

test('a whole deck can be played by keyboard', async ({ page }) => {
  await page.goto('/dobble');
  await expect(page.getByRole('heading', { name: 'Spot the match' })).toBeVisible();
  await page.keyboard.press('Enter');

  const seen = new Set<string>();
  for (let found = 0; found < MATCHES; found++) {
    const { match, drawn } = await look(page);
    seen.add(drawn.toSorted().join());
    await pressKeyBeside(page, match);
  }
  expect(seen.size).toBe(MATCHES);
  await expect(page.getByRole('heading', { name: 'A flawless deck!' })).toBeVisible();

  await page.keyboard.press('Enter');
  await expect(page.getByText(`0 of ${MATCHES}`, { exact: true })).toBeVisible();
});

test('a dialog, a hidden tab and a reload each pause the game and keep it', async ({ page }) => {
  const paused = page.getByRole('heading', { name: 'Paused' });
  await page.goto('/dobble');
  await page.getByRole('button', { name: 'Start' }).click();
  await pressKeyBeside(page, (await look(page)).match);
  const before = await look(page);

  const interruptions = [
    async () => {
      await page.getByRole('button', { name: 'How to play' }).click();
      await page.getByRole('button', { name: 'Close' }).click();
    },
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    () => page.reload(),
  ];
  for (const interrupt of interruptions) {
    await interrupt();
    await expect(paused).toBeVisible();
    await expect(card(page, 'New card')).toHaveCount(0);
    await page.getByRole('button', { name: 'Resume' }).click();
    expect(await look(page)).toEqual(before);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a whole deck can be played by touch, on either card', async ({ page }) => {
    await page.goto('/dobble');
    await page.getByRole('button', { name: 'Start' }).tap();

    for (let found = 0; found < MATCHES; found++) {
      const { match, wrong } = await look(page);
      if (found === 0) {
        await symbol(page, 'New card', wrong).tap();
        await expect(symbol(page, 'New card', wrong)).toBeDisabled();
      }
      await symbol(page, found % 2 ? 'Your card' : 'New card', match).tap();
    }
    await expect(page.getByRole('heading', { name: 'Deck cleared!' })).toBeVisible();
    await expect(page.getByRole('status').filter({ hasText: 'with one miss' })).toBeAttached();
  });
});
