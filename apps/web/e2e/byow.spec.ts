import { expect } from '@playwright/test';
import { createFileStore, getWorldFromInput } from '@sprout-arcade/byow-core/node';
import {
  button,
  errands,
  keysOf,
  mapOf,
  offCentre,
  openMenu,
  readSave,
  storeRoom,
} from './byow-page.js';
import { test } from './fixtures.js';

test('a game is started, saved and loaded by keyboard', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('n9007199254740993');
  await expect(page.getByRole('textbox')).toHaveValue('9007199254740993');
  await page.keyboard.type('s');
  for (const key of ['Space', 'v', 'q', 'Shift+:', 'x', 'g', 't', 'Shift+:', 'Shift+Q']) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL('/');
  expect(await readSave(page)).toMatchObject({ seed: '9007199254740993', keys: '.V' });

  await openMenu(page);
  await page.keyboard.press('l');
  await expect(page.getByTestId('world')).toHaveText('9007199254740993');
  await button(page, 'Menu').click();
  await expect(button(page, 'Line of sight Off')).toBeVisible();
});

test('a seed is pasted, and its box still takes the game’s keys', async ({ page }) => {
  await openMenu(page);
  await expect(button(page, /^Load game/)).toBeDisabled();
  await page.keyboard.type('n4217');
  await page.getByRole('textbox').click();
  for (const key of ['ControlOrMeta+a', 'ControlOrMeta+c', 'Backspace', 'Escape', 'n'])
    await page.keyboard.press(key);
  await page.keyboard.press('ControlOrMeta+v');
  await page.getByRole('textbox').pressSequentially('9s');
  await expect(page.getByTestId('world')).toHaveText('42179');
  expect(await keysOf(page)).toBe('');
});

test('Q, and L with no save, leave quietly', async ({ page }) => {
  for (const key of ['q', 'l']) {
    await openMenu(page);
    await page.keyboard.press(key);
    await expect(page).toHaveURL('/');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('an empty seed and one that is too large are each explained', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('ns');
  await expect(page.getByRole('main')).toContainText('Type at least one digit');
  await page.keyboard.type('9223372036854775808s');
  await expect(page.getByRole('main')).toContainText(/The most is 9,?223,?372,?036,?854,?775,?807/);
});

test('Continue on the home page goes straight back into an unsaved game', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('n77s ');
  await page.goto('/');
  await page.getByRole('link', { name: /Continue.*Build Your Own World/ }).click();
  await expect(page.getByTestId('world')).toHaveText('77');
});

test('the mouse alone trades, solves a shrine and takes the last seed', async ({ page }) => {
  await storeRoom(page, errands);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page, /^Load game/).click();
  const stepRight = async () => page.mouse.click(...(await offCentre(mapOf(page), 48, 0)));

  await stepRight();
  await page.getByTestId('prompt').getByRole('button').click();
  await button(page, /^Tonic, \d+ coins/).click();
  await expect(page.getByTestId('tonics')).toHaveText('1');
  await button(page, 'Leave').click();

  await stepRight();
  await button(page, 'Use').click();
  await button(page, 'Candle 1, out').click();
  await button(page, /^Renewal/).click();

  await stepRight();
  await expect(page.getByRole('heading', { name: 'You found the last seed!' })).toBeVisible();
  await button(page, 'Main menu').click();
  await expect(button(page, 'Quit')).toBeVisible();
});

test('a game goes into a slot, a new world is begun, and the slot is opened', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('n11sb');
  await button(page, /^Slot 3/).click();
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText('Saved to slot 3.');
  for (const name of ['Menu', 'New game', '2', 'Start']) await button(page, name).click();
  await expect(page.getByTestId('world')).toHaveText('2');
  for (const name of ['Menu', 'Open a slot', /^Slot 3 World 11/]) await button(page, name).click();
  await expect(page.getByTestId('world')).toHaveText('11');
});

test('a replay runs by itself, and ends in a game that can be played', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('n1s   :q');
  await expect(page).toHaveURL('/');
  await openMenu(page);
  await button(page, 'Replay the save').click();
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText('Play on.');
  await page.keyboard.press('v');
  expect(await keysOf(page)).toBe('...V');
});

test('a save that fails is told of, and the game stays open', async ({ page }) => {
  await openMenu(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.keyboard.type('n1s:q');
  await expect(page.getByRole('alert')).toContainText('Could not save');
  await expect(page.getByTestId('world')).toHaveText('1');
});

test('a save file goes out to the terminal’s store, and comes back', async ({ page }, testInfo) => {
  await openMenu(page);
  await page.keyboard.type('n9007199254740993sdd');
  await button(page, 'Settings').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export save').click();
  const file = testInfo.outputPath('save.txt');
  await (await downloading).saveAs(file);

  const store = createFileStore(file);
  expect(getWorldFromInput('L', { store })).toEqual(getWorldFromInput('N9007199254740993SDD'));
  getWorldFromInput('N77S:Q', { store });

  const input = page.locator('input[accept*=".txt"]');
  await input.setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('?') });
  await expect(page.getByRole('alert')).toHaveText('a.txt is not a saved world, or is damaged.');
  await input.setInputFiles(file);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByTestId('world')).toHaveText('77');
});
