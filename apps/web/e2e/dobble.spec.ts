import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { PHONE, test } from './fixtures.js';

const cardsOf = (page: Page, player: string) =>
  page.getByRole('region', { name: player }).getByRole('group', { name: /card( \d)?$/ });
const namesOn = (card: Locator) =>
  card.getByRole('button').evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel!));

/** Waits until no match is lit, and compares a player's two cards by name. */
async function look(page: Page, player = 'You') {
  const [base, target] = [cardsOf(page, player).first(), cardsOf(page, player).last()];
  await base.waitFor();
  await expect(page.locator('[data-match]')).toHaveCount(0);
  const [mine, theirs] = [await namesOn(base), await namesOn(target)];
  const button = (isShared: boolean) =>
    base.getByRole('button').nth(mine.findIndex((name) => theirs.includes(name) === isShared));
  return { names: [mine, theirs], match: button(true), wrong: button(false) };
}

async function start(page: Page, ...choices: string[]) {
  await page.goto('/dobble');
  await page.getByRole('button', { name: 'Change game' }).click();
  for (const [option, name] of choices.map((choice) => choice.split(': ')))
    await page
      .getByRole('group', { name: option, exact: true })
      .getByLabel(name!, { exact: true })
      .check();
  await page.getByRole('dialog').getByRole('button', { name: 'Start' }).click();
}

const pressKeyOf = async (symbol: Locator) =>
  symbol.page().keyboard.press(await symbol.locator('kbd').innerText());

test.use({ reducedMotion: 'reduce' });

test('a deck is played by keyboard, and its choices and best time are remembered', async ({
  page,
}) => {
  await start(page, 'Way to play: Posy', 'Deck: Starter');
  for (let found = 0; found < 6; found++) await pressKeyOf((await look(page)).match);
  await expect(page.getByRole('status')).toContainText('A flawless deck!');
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
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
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
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
  });
});
