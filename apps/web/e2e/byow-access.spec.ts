// Each flow by Tab and Enter alone and by taps alone, with every screen passed to axe on the way.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import {
  button,
  errands,
  keysOf,
  lastGasp,
  mapOf,
  openMenu,
  storeRoom,
  storeText,
} from './byow-page.js';
import { PHONE, test } from './fixtures.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

type Name = string | RegExp;

/** More than there are controls on any screen. */
const MOST_TABS = 40;

/** Tabs to each button in turn and presses it. Its focus must be seen, and must go somewhere after. */
async function pressByKeyboard(page: Page, ...names: Name[]) {
  for (const name of names) {
    const target = button(page, name).and(page.locator(':not([inert] *)'));
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++)
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
    await expect(target).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('Enter');
    await expect(page.locator(':focus:not([inert] *)')).toHaveCount(1);
  }
}

async function pressByTouch(page: Page, ...names: Name[]) {
  for (const name of names) await button(page, name).tap();
}

const hear = (page: Page, words: RegExp) => expect(page.getByRole('status')).toHaveText(words);

/** The two share the screens between them for axe, which is slow. */
const HANDS = [
  {
    hand: 'keyboard',
    device: {},
    press: pressByKeyboard,
    scanned: /menu|map|trader|shrine|won|slots|replay/,
  },
  {
    hand: 'touch',
    device: PHONE,
    press: pressByTouch,
    scanned: /map|blessing|died|damaged|views|opening/,
  },
];

for (const { hand, device, press, scanned } of HANDS) {
  test.describe(`by ${hand} alone`, () => {
    test.use(device);

    /** Waits for a screen to be announced. */
    async function meet(page: Page, screen: string, words: RegExp) {
      await hear(page, words);
      if (scanned.test(screen)) await expectAccessible(page, screen);
    }

    const stepRight = (page: Page) =>
      hand === 'touch' ? press(page, 'Step right') : page.keyboard.press('ArrowRight');

    test('a player trades, is blessed and wins', async ({ page }) => {
      await storeRoom(page, errands);
      await meet(page, 'menu', /^The last seed\..* L: Load game \(World 1, floor 1/);
      await press(page, /^Load game/);
      await meet(page, 'map', /Trader: 1 right\. Shrine: 2 right\./);
      await stepRight(page);
      await press(page, 'Use');
      await meet(page, 'trader', /^The trader\./);
      await press(page, /^Tonic, \d+ coins/);
      await hear(page, /^You buy a tonic\./);
      await press(page, 'Leave');
      await stepRight(page);
      await press(page, /to kneel at the shrine/);
      await meet(page, 'shrine', /1: Candle 1, out\./);
      await press(page, 'Candle 1, out');
      await meet(page, 'blessing', /1: Renewal \(2 tonics\)/);
      await press(page, /^Renewal/);
      await stepRight(page);
      await meet(page, 'won', /You found the last seed!/);
      await press(page, 'Main menu');
      await hear(page, /^The last seed\./);
    });

    test('a player dies, takes it back, saves to a slot, starts anew and opens the slot', async ({
      page,
    }) => {
      await storeRoom(page, lastGasp);
      await press(page, /^Load game/, 'Wait');
      await meet(page, 'died', /The rat bites you for 2\..*You wilted\./);
      await press(page, 'Take back the last move', 'Menu', 'Save to a slot');
      await meet(page, 'slots', /^Save to a slot\./);
      await press(page, /^Slot 2/, 'Menu', 'New game', 'Pick one for me', 'Start');
      await hear(page, /^The last seed lies 5 floors down\./);
      await press(page, 'Menu', 'Open a slot');
      await meet(page, 'opening', /^Open a slot\./);
      await press(page, /^Slot 2/, 'View', 'View');
      await meet(page, 'views', /Rat: 1 right\./);
      await expect(page.getByText('First person')).toBeVisible();
    });

    test('a replay is started and skipped', async ({ page }) => {
      // With no frames, the replay stays at its start however slowly the test runs.
      await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
      await openMenu(page);
      await page.keyboard.type('n1sdada:q');
      await expect(page).toHaveURL('/');
      await openMenu(page);
      await press(page, 'Replay the save');
      await meet(page, 'replay', /^Replaying/);
      await press(page, 'Skip to the end');
      await hear(page, /Play on\./);
    });

    test('the settings take a picture for the avatar, and give the save as a file', async ({
      page,
    }) => {
      await storeRoom(page);
      const choosing = page.waitForEvent('filechooser');
      await press(page, 'Settings', 'Choose a picture');
      const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 16, height: 16 } });
      await (await choosing).setFiles({ name: 'me.png', mimeType: 'image/png', buffer });
      const downloading = page.waitForEvent('download');
      await press(page, 'Be the seedling', 'Export save', 'Close');
      expect((await downloading).suggestedFilename()).toBe('byow-save.txt');
    });

    test('a damaged save is told of, and a new game can follow', async ({ page }) => {
      await storeText(page, '{"version":1');
      await press(page, 'Load game Cannot be read');
      await expect(page.getByRole('alert')).toContainText('byow-save.damaged-1.txt');
      await meet(page, 'damaged', /No saved game yet/);
      await press(page, 'Close', 'New game', '7', 'Start');
      await expect(mapOf(page)).toBeVisible();
    });
  });
}

test('the keyboard looks at a tile, and walks there', async ({ page }) => {
  await storeRoom(page, errands);
  await pressByKeyboard(page, /^Load game/, 'Look');
  await page.keyboard.type('dd');
  await expect(page.getByTestId('tile')).toHaveText('Shrine');
  await hear(page, /^Shrine: 2 right\. Solve its puzzle/);
  await page.keyboard.press('Enter');
  await expect.poll(() => keysOf(page)).toBe('DD');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pad steers either player', async ({ page }) => {
    await openMenu(page);
    await pressByTouch(
      page,
      'New game',
      '1',
      'Start',
      'Menu',
      /^Second player/,
      'Back to the game',
    );
    await pressByTouch(page, 'Player 2', 'Step up', 'Player 2', 'Step right');
    expect(await keysOf(page)).toBe('PID');
  });
});
