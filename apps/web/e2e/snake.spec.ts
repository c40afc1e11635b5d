import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { PHONE, test } from './fixtures.js';
import { chooseFile, expectFocusKept, HANDS, tabTo, takeFile } from './hands.js';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const button = (page: Page, name: string) =>
  page.getByRole('main').getByRole('button', { name, exact: true });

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

test('X plays by arrows to Game Over, even from the slider, and again starts another game', async ({
  page,
}) => {
  await openWithHeldClock(page);
  await tabTo(page.getByRole('slider', { name: 'Your speed' }));
  await page.keyboard.press('x');
  await zigzagToGameOver(page, (way) => page.keyboard.press(`Arrow${way}`));
  await page.keyboard.press('x');
  await expect(page.getByRole('status')).toContainText('Score 0');
});

/** Chooses the smallest lawn, on which a whole game is short. */
async function openSmallLawn(page: Page) {
  await page.goto('/snake');
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('radio', { name: '6×6' }).check();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('C plays to You Win at its own remembered speed, and sets a high score', async ({ page }) => {
  await openSmallLawn(page);
  await page.keyboard.press('c');
  const speed = page.getByRole('slider', { name: 'Autopilot speed' });
  await expect(speed).toHaveAttribute('aria-valuetext', '5 moves a second');
  await speed.press('End');
  await page.reload();
  const ownSpeed = page.getByRole('slider', { name: 'Your speed' });
  await expect(ownSpeed).toHaveAttribute('aria-valuetext', '5 moves a second');

  const worker = page.waitForEvent('worker');
  await ownSpeed.press('c');
  expect((await worker).url()).toContain('plan-worker');
  await expect(speed).toHaveAttribute('aria-valuetext', '500 moves a second');
  await expect(heading(page, 'You Win!')).toBeVisible({ timeout: 60_000 });
  const numbers = await page.getByRole('main').getByRole('definition').allTextContents();
  const [score, red, orange, yellow] = numbers.map(Number);
  expect(red! + orange! + yellow!).toBe(35);
  expect(score).toBe(3 * red! + 2 * orange! + yellow!);
  await expect(page.getByRole('region', { name: 'You Win!' })).toContainText(`${score!} points`);
  await page.getByRole('button', { name: 'High scores' }).click();
  await expect(page.getByRole('table', { name: 'Automatic games' })).toContainText(String(score));
});

for (const hands of HANDS) {
  test.describe(`by ${hands.name} alone`, () => {
    test.use(hands.device);
    const { press, slideToEnd, closeDialog } = hands;
    /** Axe is slow, so a card or dialog that is the same on both devices meets it on one. */
    const auditOnce = hands.device.isMobile ? () => Promise.resolve() : expectAccessible;

    test('options are chosen, and the autopilot is studied, wins and sets a high score', async ({
      page,
    }) => {
      const status = page.getByRole('status');
      await page.goto('/snake');
      await press(button(page, 'Options'));
      await press(page.getByRole('radio', { name: '6×6' }));
      await auditOnce(page, 'the options');
      await closeDialog(page);
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);

      await press(button(page, 'Autopilot'));
      await press(button(page, 'Pause'));
      await press(page.getByRole('radio', { name: 'Shortcut' }));
      await press(page.getByRole('checkbox', { name: 'Cycle' }));
      await expect(page.getByRole('checkbox', { name: 'Cycle' })).toBeChecked();
      await expect(status).toHaveText('Shortcuts · Paused. Move 0.');
      await page.clock.resume();
      // A step waits for no plan, and the worker may not have sent its first.
      await expect(async () => {
        await press(button(page, 'Step'));
        expect(await status.textContent()).toMatch(/Move [1-9]/);
      }).toPass();
      await expectAccessible(page, 'watching');

      await slideToEnd(page.getByRole('slider', { name: 'Autopilot speed' }));
      await press(button(page, 'Resume'));
      await expect(heading(page, 'You Win!')).toBeVisible({ timeout: 60_000 });
      await expectFocusKept(page);
      await auditOnce(page, 'a win');
      await press(button(page, 'High scores'));
      await expect(page.getByRole('table', { name: 'Automatic games' })).toContainText('Shortcut');
      await auditOnce(page, 'the high scores');
      await closeDialog(page);
    });

    test('a game is paused, lost, saved and replayed, and a damaged replay refused', async ({
      page,
    }) => {
      await openWithHeldClock(page);
      await press(button(page, 'Play'));
      await press(page.getByRole('button', { name: 'Pause' }));
      await page.clock.resume();
      await expectAccessible(page, 'a pause');
      await press(button(page, 'Resume'));
      await expect(heading(page, 'Game Over')).toBeVisible();
      const text = await takeFile(hands, button(page, 'Save replay'));

      await chooseFile(hands, button(page, 'Open replay'), 'game.json', text.replace('L8', 'L9'));
      await expect(page.getByRole('alert')).toContainText('breaks the rules at move 9');
      await auditOnce(page, 'a loss, and a refused replay');
      await chooseFile(hands, button(page, 'Open replay'), 'game.json', text);
      await slideToEnd(page.getByRole('slider', { name: 'Place in the replay' }));
      await press(button(page, 'Step back'));
      await expect(page.getByRole('status')).toHaveText('Replay · Paused. Move 7 of 8.');
      await expectAccessible(page, 'a replay');
      await expectNoScrolling(page);
      await press(button(page, 'Leave'));
      await expect(heading(page, 'Game Over')).toBeVisible();
    });
  });
}

test('a planner that cannot load says so, and the game can still be played', async ({ page }) => {
  await page.route(/plan-worker/, (route) => route.abort());
  await page.goto('/snake');
  await button(page, 'Autopilot').click();
  await expect(heading(page, 'The autopilot stopped')).toBeVisible();
  await expect(page.getByRole('figure')).toContainText('No apples yet');
  await expect(page.locator('figure svg')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expectAccessible(page, 'a failed planner');
  await button(page, 'Play').click();
  await expect(heading(page, 'Your game')).toBeVisible();
});

test('a crash is heard, unless sound is off', async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => void (document.body.dataset.heard = 'yes');
    OscillatorNode.prototype.stop = () => undefined;
  });
  await openWithHeldClock(page);
  for (const [sound, times] of [
    ['Off', 0],
    ['On', 1],
  ] as const) {
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('group', { name: 'Sound' }).getByRole('radio', { name: sound }).check();
    await page.keyboard.press('Escape');
    await page.keyboard.press('x');
    await expect(heading(page, 'Game Over')).toBeHidden();
    await move(page, 9);
    await expect(heading(page, 'Game Over')).toBeVisible();
    await expect(page.locator('[data-heard]')).toHaveCount(times);
  }
});

test('the browser is left no arrow key to scroll by', async ({ page }) => {
  await openWithHeldClock(page);
  await page.keyboard.press('x');
  const isLeft = await page.evaluate(() =>
    ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'].map((key) =>
      dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true })),
    ),
  );
  expect(isLeft).toEqual([false, false, false, false]);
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
  await expect(page.getByRole('status')).toHaveText('3');
  await page.clock.runFor(1800);
  await move(page, 2.5);
  await expect(page.getByRole('region', { name: 'Your game' })).toContainText('Move 2');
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
    await expect(page.getByRole('status')).toHaveText('3');
    await page.clock.runFor(1700);
    // The countdown's last frames go one by one, so that the first move is not begun.
    await expect(async () => {
      await page.clock.runFor(16);
      expect(await page.getByRole('status').textContent()).toContain('Score 0');
    }).toPass({ intervals: [0] });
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

  test('the result card clears the scores on the smallest, and the header on its side', async ({
    page,
  }) => {
    await move(page, 12);
    const card = page.getByRole('region', { name: 'Game Over' });
    const scores = page.getByRole('main').locator('dl').first();
    for (const [width, height, above] of [
      [320, 568, scores],
      [568, 320, page.getByRole('banner')],
    ] as const) {
      await page.setViewportSize({ width, height });
      const [upper, lower] = [await above.boundingBox(), await card.boundingBox()];
      expect(lower!.y).toBeGreaterThanOrEqual(upper!.y + upper!.height);
    }
  });

  test('on its side, the scores and the whole speed card stay in view', async ({ page }) => {
    await move(page, 12);
    const card = page.getByRole('region', { name: 'Game Over' });
    const scores = page.getByRole('main').locator('dl').first();
    for (const [width, height] of [
      [568, 320],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      const [left, right] = [await card.boundingBox(), await scores.boundingBox()];
      const caption = await page.getByText('5 moves a second').boundingBox();
      expect.soft(left!.x).toBeGreaterThanOrEqual(0);
      expect.soft(left!.x + left!.width).toBeLessThanOrEqual(right!.x);
      expect.soft(caption!.y + caption!.height).toBeLessThanOrEqual(height);
    }
  });
});
