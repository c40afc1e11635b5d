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
import { test } from './fixtures.js';
import { HANDS, type Hands } from './hands.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

type Name = string | RegExp;

/** Presses buttons in turn. The map's own stay on the page behind a panel, but are inert. */
async function pressWith(hands: Hands, page: Page, names: Name[]) {
  for (const name of names) {
    await hands.press(button(page, name).and(page.locator(':not([inert] *)')));
    await expect(page.locator('[inert] :focus')).toHaveCount(0);
  }
}

const hear = (page: Page, words: RegExp) => expect(page.getByRole('status')).toHaveText(words);

/** The hands share the screens between them for axe, which is slow. */
const SCANNED: Record<string, string[]> = {
  keyboard: ['menu', 'map', 'trader', 'shrine', 'won', 'slots', 'replay', 'cursor'],
  touch: ['blessing', 'died', 'opening', 'first person', 'damaged', 'two players'],
};

for (const hands of HANDS) {
  const press = (page: Page, ...names: Name[]) => pressWith(hands, page, names);

  test.describe(`by ${hands.name} alone`, () => {
    test.use(hands.device);

    /** Waits for a screen to be announced. */
    async function meet(page: Page, screen: string, words: RegExp) {
      await hear(page, words);
      if (SCANNED[hands.name]!.includes(screen)) await expectAccessible(page, screen);
    }

    const stepRight = (page: Page) =>
      hands.name === 'touch' ? press(page, 'Step right') : page.keyboard.press('ArrowRight');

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
      await press(page, /^Slot 2/, 'Menu', /^Change view/, /^Change view/, 'Back to the game');
      await meet(page, 'first person', /Rat: 1 right\./);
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

    if (hands.name === 'keyboard') {
      test('a tile is looked at, and walked to', async ({ page }) => {
        await storeRoom(page, errands);
        await press(page, /^Load game/, 'Look');
        await page.keyboard.type('dd');
        await expect(page.getByTestId('tile')).toHaveText('Shrine');
        await meet(page, 'cursor', /^Shrine: 2 right\. Solve its puzzle/);
        await page.keyboard.press('Enter');
        await expect.poll(() => keysOf(page)).toBe('DD');
      });
    } else {
      test('the pad steers either player', async ({ page }) => {
        await storeRoom(page);
        await press(page, /^Load game/, 'Menu', /^Second player/, 'Back to the game', 'Player 2');
        await meet(page, 'two players', /^Open: up, left, down, right\./);
        await press(page, 'Step up', 'Player 2', 'Step right');
        expect(await keysOf(page)).toBe('PID');
      });
    }
  });
}
