import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './fixtures.js';

const heading = (page: Page, name: string) => page.getByRole('heading', { name });

/** Opens the game with a clock that moves only when the test says, so no frame rate matters. */
async function openWithHeldClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.goto('/snake');
  await expect(heading(page, 'Hungry?')).toBeVisible();
  await page.clock.pauseAt(3_600_000);
}

/** Lets one move happen at 5 a second. Games start half a move in, to keep clear of the boundary. */
const move = (page: Page, count = 1) => page.clock.runFor(200 * count);

async function expectNoScrolling(page: Page) {
  const scrolled = await page.evaluate(() => [
    scrollX,
    scrollY,
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);
  expect(scrolled).toEqual([0, 0, 0, 0]);
}

/** From (7, 7), up, right and up again meets the hedge on move 9. Ignoring a turn meets it on 8. */
async function zigzagToGameOver(page: Page, turn: (way: 'Up' | 'Right') => Promise<void>) {
  await expect(page.getByRole('status')).toContainText('Score 0');
  await move(page, 0.5);
  for (const way of ['Up', 'Right', 'Up'] as const) {
    await turn(way);
    await move(page);
  }
  await move(page, 5);
  await expect(page.getByRole('status')).toContainText('The apple is in');
  await move(page);
  await expect(heading(page, 'Game Over')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Game Over' })).toContainText(/\d+ points?/);
  await expectNoScrolling(page);
}

test('X plays by arrows to Game Over, and again starts another game', async ({ page }) => {
  await openWithHeldClock(page);
  await page.keyboard.press('x');
  await zigzagToGameOver(page, (way) => page.keyboard.press(`Arrow${way}`));
  await page.keyboard.press('x');
  await expect(page.getByRole('status')).toContainText('Score 0');
});

test('C plays to You Win at a remembered 500 moves a second', async ({ page }) => {
  await page.goto('/snake');
  const speed = page.getByRole('slider', { name: 'Speed' });
  await expect(speed).toHaveAttribute('aria-valuetext', '5 moves a second');
  await speed.press('End');
  await page.reload();
  await expect(speed).toHaveAttribute('aria-valuetext', '500 moves a second');

  await speed.press('c');
  await expect(heading(page, 'You Win!')).toBeVisible({ timeout: 150_000 });
  const numbers = await page.getByRole('main').getByRole('definition').allTextContents();
  const [score, red, orange, yellow] = numbers.map(Number);
  expect(red! + orange! + yellow!).toBe(239);
  expect(score).toBe(3 * red! + 2 * orange! + yellow!);
  await expect(page.getByRole('region', { name: 'You Win!' })).toContainText(`${score!} points`);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
});

test('a hidden tab pauses the game, which does not catch up', async ({ page }) => {
  await openWithHeldClock(page);
  await page.keyboard.press('x');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(heading(page, 'Paused')).toBeVisible();
  await page.clock.runFor(10_000);
  await page.keyboard.press('Space');
  await move(page, 2);
  await expect(page.getByRole('status')).toContainText('The apple is in');
});

test('opening help pauses the game', async ({ page }) => {
  await openWithHeldClock(page);
  await page.keyboard.press('x');
  await page.getByRole('button', { name: 'How to play' }).click();
  await page.keyboard.press('Escape');
  await expect(heading(page, 'Paused')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test.beforeEach(async ({ page }) => {
    await openWithHeldClock(page);
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
  });

  test('swipes steer to Game Over', async ({ page }) => {
    const device = await page.context().newCDPSession(page);
    await zigzagToGameOver(page, async (way) => {
      const from = { x: 150, y: 400 };
      const to = way === 'Up' ? { x: 150, y: 320 } : { x: 230, y: 400 };
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    });
  });

  test('the arrow buttons steer to Game Over', async ({ page }) => {
    await zigzagToGameOver(page, (name) => page.getByRole('button', { name, exact: true }).tap());
  });
});
