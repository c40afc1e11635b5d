// Playwright's own clicks wait until a control can be hit. These taps, like a finger's, do not.
import { expect, type Locator, type Page } from '@playwright/test';
import { errands, lastGasp, offCentre, storeRoom } from './byow-page.js';
import { look } from './dobble-page.js';
import { PHONE, test } from './fixtures.js';
import { holdShields, releaseShields } from './shields.js';
import { button, DAY_72, play, sheet } from './wordle-page.js';

const middleOf = (control: Locator) => offCentre(control, 0, 0);
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

test.use({ reducedMotion: 'reduce' });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap opens help once, and a later tap beside it closes it', async ({ page }) => {
    await page.goto('/dobble');
    const help = await middleOf(button(page, 'How to play'));
    await holdShields(page);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...help);
    await releaseShields(page);
    await expect(sheet(page)).toBeVisible();
    await page.touchscreen.tap(help[0], 4);
    await expect(sheet(page)).toBeHidden();
  });

  test('a late tap on the last card leaves the result on show', async ({ page }) => {
    await page.goto('/dobble');
    await button(page, 'Change game').tap();
    await page.getByRole('group', { name: 'Symbols a card' }).getByLabel('3').tap();
    await sheet(page).getByRole('button', { name: 'Start' }).tap();
    await holdShields(page);
    const again = button(page, 'Play again');
    // Keys end the game, as a rival would, with no finger where the buttons come.
    for (let card = 0; card < 6; card++) {
      const { match } = await look(page);
      await page.keyboard.press((await match.getAttribute('aria-keyshortcuts'))!);
    }
    await page.touchscreen.tap(...(await middleOf(again)));
    await releaseShields(page);
    await expect(again).toBeVisible();
    await again.tap();
    await expect(again).toBeHidden();
  });

  test('a double tap on Use buys nothing', async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await storeRoom(page, errands);
    await page.keyboard.type('ld');
    const use = await middleOf(page.getByRole('button', { name: 'Use', exact: true }));
    await holdShields(page);
    await page.touchscreen.tap(...use);
    await expect(page.locator('[data-shield]')).not.toHaveCount(0);
    await page.touchscreen.tap(...use);
    await releaseShields(page);
    await expect(button(page, /^Tonic, \d+ coins/)).toBeVisible();
    await expect(page.getByTestId('coins')).toHaveText('99');
  });

  test('taps that go on after a fatal fight do not undo it', async ({ page }) => {
    await storeRoom(page, lastGasp);
    await page.keyboard.press('l');
    const wait = await middleOf(button(page, 'Wait'));
    await holdShields(page);
    const undo = button(page, 'Take back the last move');
    await page.touchscreen.tap(...wait);
    await expect(undo).toBeVisible();
    for (const right of [-56, 0, 56])
      for (const down of [-56, 0, 56]) await page.touchscreen.tap(wait[0] + right, wait[1] + down);
    await releaseShields(page);
    await expect(undo).toBeVisible();
  });

  test('a tap on the slider pauses, and a swipe from it leaves the speed alone', async ({
    page,
  }) => {
    await page.clock.install({ time: 0 });
    await page.goto('/snake');
    await expect(heading(page, 'Hungry?')).toBeVisible();
    await page.clock.pauseAt(3_600_000);
    await page.keyboard.press('x');
    await expect(heading(page, 'Hungry?')).toBeHidden();
    const slider = page.getByRole('slider');
    const [x, y] = await middleOf(slider);
    await page.touchscreen.tap(x, y);
    await expect(heading(page, 'Paused')).toBeVisible();
    await page.keyboard.press('p');
    await expect(heading(page, 'Paused')).toBeHidden();
    const device = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ['touchStart', [{ x, y }]],
      ['touchMove', [{ x: x + 60, y }]],
      ['touchEnd', []],
    ] as const)
      await device.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
    await page.keyboard.press('p');
    await expect(heading(page, 'Paused')).toBeVisible();
    await expect(slider).toHaveAttribute('aria-valuetext', '5 moves a second');
  });
});

test('after help is closed, Space is the game’s', async ({ page }) => {
  await page.goto('/dobble');
  await button(page, 'How to play').click();
  await page.keyboard.press('Escape');
  await expect(sheet(page)).toBeHidden();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('Back closes Share', async ({ page }) => {
  await play(page, '/wordle?mode=double');
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, DAY_72);
  await expect(page.getByRole('list', { name: 'Board 2' })).toBeHidden();
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await page.keyboard.type('spill\n');
  await button(page, 'Share').click();
  await expect(sheet(page)).toContainText('1/6');
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
});

test('AZERTY’s top row types a seed without Shift', async ({ page }) => {
  await page.goto('/byow');
  await button(page, 'New game').click();
  const keys = await page.context().newCDPSession(page);
  for (const [at, key] of Array.from('à&é"\'(-è_ç').entries())
    await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code: `Digit${at}` });
  await expect(page.getByRole('textbox')).toHaveValue(/^0?123456789$/);
});

test('the helper’s clues outlast a click beside it and closing it, until they are cleared', async ({
  page,
}) => {
  const open = async () => {
    await button(page, /change mode/).click();
    await button(page, /^Helper/).click();
  };
  await play(page, DAY_72);
  await open();
  await page.getByLabel('Your guess').pressSequentially('catch\n22mat');
  await page.mouse.click(5, 400);
  await expect(button(page, 'A correct')).toBeVisible();
  await page.keyboard.press('Escape');
  await open();
  await expect(button(page, 'A correct')).toBeVisible();
  await expect(page.getByLabel('Your guess')).toHaveValue('mat');
  await button(page, 'Clear all guesses').click();
  await expect(button(page, 'A correct')).toBeHidden();
});

test('a selection that is dragged out of a dialog leaves it open', async ({ page }) => {
  await page.goto('/snake');
  await button(page, 'How to play').click();
  await sheet(page).getByRole('heading').first().hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  expect(await sheet(page).evaluate((dialog) => dialog.matches('[open]'))).toBe(true);
  await page.mouse.click(5, 400);
  await expect(sheet(page)).toBeHidden();
});
