import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './fixtures.js';
import { chooseFile, HANDS } from './hands.js';

const WHOLLY = { ratio: 0.99 };

const button = (page: Page, name: string) => page.getByRole('button', { name });

test.use({
  ...PHONE,
  viewport: { width: 320, height: 568 },
  contextOptions: { reducedMotion: 'reduce' },
});

test('the name clears the settings button, and an import’s news is in sight', async ({ page }) => {
  await page.goto('/');
  const name = (await page.getByRole('heading', { level: 1 }).boundingBox())!;
  const cog = (await button(page, 'Settings').locator('svg').boundingBox())!;
  expect(name.x + name.width).toBeLessThan(cog.x);
  await button(page, 'Settings').tap();
  await chooseFile(HANDS[1]!, button(page, 'Import'), 'shopping.json', 'milk, eggs');
  await expect(page.getByText('shopping.json is not')).toBeInViewport(WHOLLY);
});

test('every length of practice word is in sight', async ({ page }) => {
  await page.goto('/wordle');
  await button(page, 'change mode').tap();
  await expect(page.getByRole('link', { name: /^8 letters/ })).toBeInViewport(WHOLLY);
});

test('help opens on a picture', async ({ page }) => {
  await page.goto('/snake');
  await button(page, 'How to play').tap();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Red apples' })).toBeInViewport();
  await page.goto('/dobble');
  await button(page, 'How to play').tap();
  await expect(page.getByRole('dialog').locator('[data-match]').last()).toBeInViewport();
});

test('on its side, a panel shows its buttons without scrolling', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('/dobble');
  await expect(button(page, 'Change game')).toBeInViewport(WHOLLY);
  await page.goto('/byow');
  await button(page, 'New game').tap();
  await expect(button(page, 'Start')).toBeInViewport(WHOLLY);
});

for (const locale of ['en', 'fr']) {
  test(`no reading over the map is cut short (${locale})`, async ({ page }) => {
    await page.goto('/byow');
    await button(page, 'Settings').tap();
    if (locale === 'fr') await page.getByText('Français').tap();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.type('n1s');
    await expect(page.getByTestId('strength')).toBeVisible();
    const cut = await page
      .locator('[data-reading] > *')
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
      );
    expect(cut).toEqual([]);
  });
}
