import { expect } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { PHONE, test } from './fixtures.js';
import { button, DAY_72, hostClass, play, shown } from './wordle-page.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a game in two tabs counts once, and its export imports once', async ({ page, context }) => {
  const other = await context.newPage();
  await play(other, DAY_72);
  await play(page, DAY_72, 'spill\n');
  await expect(shown(other, 'You found SPILL')).toBeVisible();
  await button(other, 'Statistics').click();
  await expect(shown(other, 'Won in 1: 1')).toBeAttached();
  const [file] = await Promise.all([
    other.waitForEvent('download'),
    button(other, 'Export').click(),
  ]);

  await page.evaluate(() => localStorage.clear());
  await button(page, 'Statistics').click();
  for (const outcome of ['Added one game.', 'Nothing new']) {
    await page.locator('input[type=file]').setInputFiles(await file.path());
    await expect(shown(page, outcome)).toBeVisible();
  }
});

test('a challenge is made, won and shared with no clipboard', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await play(page, '/wordle');
  await button(page, /change mode/).click();
  await button(page, /Hide a word/).click();
  await page.getByLabel('Your word').fill('Garden');
  await page.keyboard.press('Enter');
  const link = await page.getByLabel('The link').inputValue();
  expect(link).not.toMatch(/garden/i);
  await page.goto('about:blank');
  await play(page, link, 'garden\n');
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    `Sproutle Challenge 1/6\n\n🟩🟩🟩🟩🟩🟩\n\n${link}`,
  );
  await button(page, 'Copy').click();
  await expect(shown(page, 'Copied.')).toBeVisible();
});

test('the teacher’s game is offered, outlasts an outage, and is won with çiçek', async ({
  page,
}) => {
  const replies = [{ status: 503 }, { json: { reply_status: 3, guess_results: [0, 0, 0, 0, 0] } }];
  await hostClass(page, replies);
  await page.goto('/wordle');
  await page.getByRole('link', { name: 'Join the class game' }).click();
  await button(page, 'Ç').click();
  await page.keyboard.press('i');
  await expect(page.getByLabel('Type your guess')).toBeFocused();
  await page.keyboard.insertText('Ç');
  await page.keyboard.type('ek\n');
  await expect(shown(page, 'No reply')).toBeVisible();
  const guess = page.waitForRequest('**/guess');
  await play(page, page.url(), '\n');
  expect((await guess).postDataJSON()).toEqual({ user_id: 7, guess: 'çiçek', turn: 0 });
  await expect(shown(page, 'You found ÇIÇEK')).toBeVisible();
});

test('the colour-blind boards and statistics pass axe', async ({ page }) => {
  await play(page, DAY_72, 'lisps\nspill\n');
  const leaf = page.locator('[data-result=correct]').first();
  const green = await leaf.evaluate((element) => getComputedStyle(element).backgroundColor);
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Colour-blind' }).check();
  await expect(leaf).not.toHaveCSS('background-color', green);
  await play(page, '/wordle?mode=double', 'crane\n');
  await expectAccessible(page);
  await button(page, 'Statistics').click();
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every mode is two taps away, and fits above the keyboard', async ({ page }) => {
    await play(page, '/wordle');
    for (const mode of ['Two boards', 'Four boards', 'Evasive', '8 letters']) {
      await button(page, /change mode/).tap();
      await page.getByRole('link', { name: new RegExp(`^${mode}`) }).tap();
      await expect(button(page, /change mode/)).toContainText(mode);
      const board = page.getByRole('main').getByRole('list').last();
      await expect(board).toBeInViewport({ ratio: 1 });
      const { y, height } = (await board.boundingBox())!;
      expect(y + height).toBeLessThanOrEqual((await button(page, /^Q$/).boundingBox())!.y);
    }
  });
});
