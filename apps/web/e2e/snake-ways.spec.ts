import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { PHONE, test } from './fixtures.js';
import { holdShields } from './shields.js';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last();

test('a garden is cleared a move at a time, keeps its stars, and its link is raced', async ({
  page,
}) => {
  await page.goto('/snake');
  await button(page, 'More ways').click();
  await button(page, /^Gardens/).click();
  await page.getByRole('switch', { name: 'A move at a time' }).check();
  await button(page, /^1\. First steps/).click();
  await expect(page.getByRole('status')).toContainText('Move 0. You are in column');
  await expectAccessible(page, 'a puzzle');
  await page.keyboard.type('wuddddwwaaaassssdddd');
  await expect(page.getByRole('status')).toContainText('3 stars of 3');

  await page.keyboard.press('j');
  const link = await page.getByRole('textbox').inputValue();
  await page.goto('/');
  await page.goto(link);
  await expect(page.getByRole('region', { name: 'A Shared Game' })).toContainText('Verified');
  await page.keyboard.type('b');
  await expect(page.getByRole('main')).toContainText('Lead+0');
  await page.keyboard.type('g');
  await expect(button(page, /^1\. First steps 3 stars/)).toBeVisible();
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('two fingers steer a snake each at the same time', async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.goto('/snake');
    await button(page, 'More ways').tap();
    await button(page, /^Duel/).tap();
    await page.clock.pauseAt(3_600_000);
    await button(page, /^A friend/).tap();
    await expect(page.getByRole('status')).toHaveText('3');
    const device = await page.context().newCDPSession(page);
    const fingers = (slide: number) => [
      { id: 0, x: 100, y: 400 + slide },
      { id: 1, x: 220, y: 220 + slide },
    ];
    // Down takes Blue to the near hedge in 4 moves, and Pink across the lawn. Unsteered, they draw.
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(0) });
    await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(60) });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.clock.runFor(3000);
    await expect(page.getByRole('heading', { name: 'Pink wins' })).toBeVisible();
    await page.keyboard.press('j');
    // In a link, z is four moves down.
    await expect(page.getByRole('textbox')).toHaveValue(/\.z\.z\.\w+$/);
  });

  test('a double tap on Pause pauses', async ({ page }) => {
    await page.goto('/snake');
    await button(page, 'More ways').tap();
    await button(page, /^Peaceful/).tap();
    await holdShields(page);
    const { x, y } = (await button(page, 'Pause').boundingBox())!;
    await page.touchscreen.tap(x + 20, y + 20);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.getByRole('heading', { name: 'Paused', exact: true })).toBeVisible();
  });

  test('the score to beat shows, and the autopilot’s controls are big enough', async ({ page }) => {
    await page.addInitScript(() => {
      const best = { player: 'person', size: '16×15', edges: 'walls', day: null, speed: 5 };
      const data = [{ ...best, score: 34, steps: 200 }];
      localStorage.setItem('sprout-arcade/snake-scores.json', JSON.stringify({ version: 1, data }));
    });
    await page.goto('/snake');
    await expect(page.getByRole('definition').getByText('34')).toBeInViewport();
    await button(page, 'Autopilot').tap();
    const slider = page.getByRole('slider', { name: 'Autopilot speed' });
    expect((await slider.boundingBox())!.width).toBeGreaterThan(120);
    for (const name of ['Pause', 'Step', 'Save replay', 'Leave']) {
      const { width, height } = (await button(page, name).boundingBox())!;
      expect.soft(Math.min(width, height), name).toBeGreaterThanOrEqual(44);
    }
    await expect(page.getByRole('checkbox', { name: 'Route' })).toBeInViewport({ ratio: 0.99 });
  });
});
