import { expect, type Locator, type Page } from '@playwright/test';
import { cardsOf } from './dobble-page.js';
import { PHONE, test } from './fixtures.js';
import { chooseFile, HANDS } from './hands.js';
import { play } from './wordle-page.js';

const WHOLLY = { ratio: 0.99 };

const button = (page: Page, name: string) => page.getByRole('button', { name });
const boxOf = async (element: Locator) => (await element.boundingBox())!;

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

test('four boards have letters that can be read, clear of their marks', async ({ page }) => {
  await play(page, '/wordle?mode=quad', 'mower\nquick\nwha');
  const tile = page.getByRole('list', { name: 'Board 4' }).locator('[data-result]').first();
  for (const [width, height] of [
    [375, 553],
    [375, 667],
    [320, 568],
    [667, 331],
  ] as const) {
    await page.setViewportSize({ width, height });
    const size = await tile.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
    expect.soft(size, `${width}×${height}`).toBeGreaterThanOrEqual(width === 375 ? 14 : 11.5);
    const below = (await boxOf(tile.locator('svg'))).y - (await boxOf(tile)).y;
    expect.soft(below).toBeGreaterThanOrEqual(size);
    await expect(page.getByRole('list', { name: 'Board 4' })).toBeInViewport(WHOLLY);
  }
});

for (const way of ['Harvest', 'Weeds']) {
  test(`on its side, ${way} with seven bots has large cards`, async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await page.goto('/dobble');
    await button(page, 'Change game').tap();
    for (const name of ['With bots', way]) await page.getByLabel(name).tap();
    await page.getByRole('group', { name: 'Bots', exact: true }).getByLabel('7').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Start' }).tap();
    await expect(cardsOf(page, 'You')).toHaveCount(2);
    for (const card of await cardsOf(page, 'You').all()) {
      expect((await boxOf(card)).width).toBeGreaterThan(240);
      await expect(card).toBeInViewport(WHOLLY);
    }
    await expect(page.getByRole('list', { name: 'Scores' })).toBeInViewport(WHOLLY);
  });
}

test('on its side, what lies over the map hides less than a quarter of it', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 331 });
  await page.goto('/byow');
  await button(page, 'New game').waitFor();
  await page.keyboard.type('n1s');
  const areaOf = async (element: Locator) => {
    const { width, height } = await boxOf(element);
    return width * height;
  };
  const map = await areaOf(page.locator('[data-board]').first());
  const overlays = [
    page.getByRole('img', { name: 'Map of the whole floor' }).locator('../..'),
    ...(await page.locator('main ol > li:visible, [data-testid=prompt] > *').all()),
  ];
  const hidden = (await Promise.all(overlays.map(areaOf))).reduce((sum, area) => sum + area);
  expect(hidden / map).toBeLessThan(0.25);
});

test('the French helper’s field has room for a word', async ({ page }) => {
  await play(page, '/wordle');
  await button(page, 'Settings').tap();
  await page.getByText('Français').tap();
  await page.keyboard.press('Escape');
  await button(page, 'changer de mode').tap();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Assistant/ })
    .tap();
  await expect(page.getByRole('button', { name: /^Ajouter \p{Lu}/u })).toBeVisible();
  expect((await boxOf(page.getByRole('dialog').getByRole('textbox'))).width).toBeGreaterThan(110);
});
