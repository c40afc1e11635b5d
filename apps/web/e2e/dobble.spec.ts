import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { button, cardsOf, look, pressKeyOf } from './dobble-page.js';
import { PHONE, test } from './fixtures.js';
import { HANDS } from './hands.js';

const keyboard = HANDS[0]!;

/** Chooses a game and starts it, by touch where there is a touch screen. */
async function start(page: Page, ...choices: string[]) {
  await page.goto('/dobble');
  const press = (await page.evaluate(() => navigator.maxTouchPoints > 0)) ? 'tap' : 'click';
  await button(page, 'Change game')[press]();
  for (const [option, name] of choices.map((choice) => choice.split(': '))) {
    const group = page.getByRole('group', { name: option, exact: true });
    await group.getByLabel(name!, { exact: true })[press]();
  }
  await page.getByRole('dialog').getByRole('button', { name: 'Start' })[press]();
}

test.use({ reducedMotion: 'reduce' });

test('a game is chosen by keyboard, played by ear, and remembered with its time', async ({
  page,
}) => {
  await page.goto('/dobble');
  const [speech, status] = [page.locator('main [aria-live]'), page.getByRole('status')];
  // A screen reader says only what changes in a region that was there before.
  const region = await speech.elementHandle();
  await keyboard.press(button(page, 'Change game'));
  await keyboard.press(page.getByLabel('Posy'));
  await keyboard.press(page.getByLabel('Starter'));
  await keyboard.press(page.getByRole('dialog').getByRole('button', { name: 'Start' }));
  await expect(page.getByRole('main')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(speech).toContainText('Ring card 2:');
  expect(await region.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await expectAccessible(page, 'Posy, against the clock');

  await keyboard.press((await look(page)).match);
  await expect(speech).toContainText('Yes, ');
  await look(page);
  await expect(cardsOf(page, 'You').first().locator(':focus-visible')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(status).toHaveText('Paused');
  await page.keyboard.press('Enter');

  for (let found = 1; found < 6; found++) {
    await look(page);
    const [, keyed, others] = /Centre card: (.*)\. Ring card \d: (.*)\./.exec(
      await speech.innerText(),
    )!;
    const heard = keyed!.split(', ').find((one) => others!.split(', ').includes(one.slice(2)))!;
    await page.keyboard.press(heard[0]!);
  }
  await expect(status).toContainText('A flawless deck! Your time:');
  await expect(page.getByRole('main')).toBeFocused();
  await expectAccessible(page, 'the result');
  await page.reload();
  await expect(page.getByText(/^Posy: /)).toBeVisible();
  await expect(page.getByText(/^Your best: \d:\d\d\.\d$/)).toBeVisible();
});

test('a dialog, a hidden tab and a reload each pause the game and keep it', async ({ page }) => {
  await page.goto('/dobble');
  await page.getByRole('button', { name: 'Start' }).click();
  await pressKeyOf((await look(page)).match);
  const before = await look(page);

  const interruptions = [
    async () => {
      await page.getByRole('button', { name: 'How to play' }).click();
      await page.getByRole('button', { name: 'Close' }).click();
    },
    () =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }),
    () => page.reload(),
  ];
  for (const interrupt of interruptions) {
    await interrupt();
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
    await expect(cardsOf(page, 'You')).toHaveCount(0);
    await page.getByRole('button', { name: 'Resume' }).click();
    expect((await look(page)).names).toEqual(before.names);
  }
});

test('two people share a keyboard, and no key hides a picture', async ({ page }) => {
  await start(
    page,
    'Players: With friends',
    'Way to play: Weeds',
    'Deck: Big medley',
    'Symbols a card: 12',
  );
  await pressKeyOf((await look(page, 'Player 2')).match);
  await expect(page.getByText(/^Player 2 found it/)).toBeVisible();
  await pressKeyOf((await look(page, 'Player 1')).wrong);
  await expect(page.getByText(/^Player 1 slipped/)).toBeVisible();
  await expectAccessible(page, 'a lock-out');

  const gaps = await cardsOf(page, 'Player 2')
    .first()
    .evaluate((card) => {
      const circles = (selector: string) =>
        [...card.querySelectorAll<HTMLElement>(selector)].map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2, radius: element.offsetWidth / 2 };
        });
      return circles('kbd').flatMap((a) =>
        circles('img').map((b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius),
      );
    });
  expect(gaps).toHaveLength(12 * 12);
  // Widths are rounded to whole pixels.
  expect(Math.min(...gaps)).toBeGreaterThan(-1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two touches at once both count', async ({ page }) => {
    await start(page, 'Players: With friends', 'People: 4', 'Way to play: Posy');
    const touchPoints = [];
    for (const [id, player] of ['Player 1', 'Player 4'].entries()) {
      const { x, y, width, height } = (await (await look(page, player)).match.boundingBox())!;
      touchPoints.push({ id, x: x + width / 2, y: y + height / 2 });
    }
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(page.getByRole('region').locator('strong')).toHaveText(['1', '0', '0', '1']);
  });

  test('three people play Prickle to a podium by touch', async ({ page }) => {
    await start(
      page,
      'Players: With friends',
      'People: 3',
      'Way to play: Prickle',
      'Deck: Starter',
    );
    for (const round of [1, 2]) {
      await look(page, 'Player 2');
      await page
        .getByRole('region', { name: 'Player 1' })
        .getByRole('button', { name: 'Player 3' })
        .tap();
      await (await look(page, 'Player 1')).match.tap();
      await expect(page.getByRole('region', { name: 'Player 1' })).toContainText('Passed on!');
      if (round === 1) await expectAccessible(page, 'Prickle, with one player safe');
      await (await look(page, 'Player 2')).match.tap();
      await expect(page.getByText('Passed on!')).toHaveCount(0);
    }
    await expect(page.getByRole('status')).toHaveText(
      'It’s a tie! Player 1: 0 cards. Player 2: 0 cards. Player 3: 6 cards.',
    );
    await button(page, 'Play again').tap();
    await button(page, 'Pause').tap();
    await button(page, 'New game').tap();
    await expect(page.getByText('3 people')).toBeVisible();
  });

  test('seven bots fit the screen, and play to a podium', async ({ page }) => {
    await page.clock.install();
    await start(
      page,
      'Players: With bots',
      'Bots: 7',
      'Their level: Sharp',
      'Way to play: Weeds',
      'Symbols a card: 5',
    );
    await page.getByRole('button', { name: 'Ivy’s card' }).tap();
    await expect(cardsOf(page, 'You').last()).toHaveAccessibleName('Ivy’s card');
    for (const card of await cardsOf(page, 'You').all())
      await expect(card).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await expect(async () => {
      await page.clock.fastForward(250);
      expect(await page.getByRole('button', { name: 'Play again' }).count()).toBe(1);
    }).toPass({ intervals: [0] });
    await expect(page.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveCount(8);
    await expectAccessible(page);
  });
});
