import { expect, test, type Page } from '@playwright/test';
import { actionsOf, parseRun, summaryOf } from '@sprout-arcade/byow-core/expedition';
import { button, mapOf, offCentre, openMenu } from './byow-page.js';
import { PHONE } from './fixtures.js';
import { holdShields, releaseShields } from './shields.js';

/** The run that the page has stored. */
async function storedRun(page: Page) {
  const text = await page.evaluate(() => localStorage.getItem('sprout-arcade/byow-expedition.txt'));
  const reading = parseRun(text ?? '');
  return 'value' in reading ? reading.value : null;
}

const typesOf = async (page: Page) => actionsOf((await storedRun(page))!).map(({ type }) => type);

test('a mouse aims and throws, and the run’s link replays it elsewhere with its score', async ({
  page,
  browser,
}) => {
  await openMenu(page);
  await page.keyboard.type('xw7s1');
  await page.mouse.move(...(await offCentre(mapOf(page), 4, 4)));
  await expect(page.getByTestId('prompt')).toContainText('Careful! · You: −');
  await page.mouse.click(...(await offCentre(mapOf(page), 4, 4)));
  await expect(page.getByRole('status').first()).toContainText('You throw Flame flower.');
  const { score } = summaryOf((await storedRun(page))!);

  await page.keyboard.press('Escape');
  await button(page, 'Share this run').click();
  const link = await page.getByRole('textbox').inputValue();
  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(link);
  await expect(other.getByRole('region', { name: 'A shared run' })).toContainText(
    `Score ${score!.total}`,
  );
  expect(await storedRun(other)).toBeNull();
  await other.close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one tap starts an expedition, a double tap throws once, and Continue returns to it', async ({
    page,
  }) => {
    await openMenu(page);
    await page.getByRole('button', { name: /^Start an expedition/ }).tap();
    await expect(page.getByTestId('prompt')).toContainText('Tap a tile to walk there');
    await page.getByRole('button', { name: /^Aim Heartleaf/ }).tap();
    await expect(page.getByTestId('tile')).toHaveText('Heartleaf');
    await button(page, 'Throw').tap({ trial: true });
    const spot = await offCentre(button(page, 'Throw'), 0, 0);
    await holdShields(page);
    await page.touchscreen.tap(...spot);
    await page.touchscreen.tap(...spot);
    expect(await typesOf(page)).toEqual(['throw']);

    await releaseShields(page);
    await page.goto('/');
    await page.getByRole('link', { name: /Continue.*Build Your Own World/ }).tap();
    await expect(page.getByRole('list', { name: 'What happened' })).toHaveText('Welcome back.');
    await expect(page.getByRole('button', { name: /^Aim Heartleaf/ })).toHaveCount(0);
  });
});
