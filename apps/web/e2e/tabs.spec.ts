import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parseSave } from '@sprout-arcade/byow-core';
import { button, keysOf, openMenu } from './byow-page.js';
import { test } from './fixtures.js';
import { hasDeck, tile } from './maker-page.js';

test('an old roguelike tab follows a newer one, and a displaced run can be found', async ({
  page,
  context,
}) => {
  await openMenu(page);
  await expect(button(page, 'Load game No saved game yet')).toBeDisabled();
  await page.keyboard.type('n42s ');
  const newer = await context.newPage();
  await openMenu(newer);
  await newer.keyboard.type('c  ');
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText('another window');
  await expect.poll(() => keysOf(page)).toBe('...');
  await newer.close();

  await openMenu(page);
  await page.keyboard.type('n7s:q');
  await openMenu(page);
  await button(page, /^Earlier runs/).click();
  await button(page, /^World 42/).click();
  await openMenu(page);
  await button(page, 'Settings').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export save').click();
  const text = readFileSync(await (await downloading).path(), 'utf8');
  expect(parseSave(text)).toMatchObject({ value: { seed: '42', keys: '...' } });
});

test('a click in an old maker tab keeps the pictures added in another', async ({
  page,
  context,
}) => {
  await page.goto('/maker');
  await page.getByRole('radio', { name: 'Starter' }).click();
  await hasDeck(page, '7 cards of 3');
  const newer = await context.newPage();
  await newer.goto('/maker');
  const pictures = [0, 120, 240].map((hue) => ({
    name: `hue ${hue}.svg`,
    mimeType: 'image/svg+xml',
    buffer: Buffer.from(tile(hue)),
  }));
  await newer.locator('input[type=file][multiple]').first().setInputFiles(pictures);
  await hasDeck(newer, '3 cards of 2');

  await button(page, 'Reshuffle all').click();
  await expect(page.getByRole('alert')).toContainText('changed in another tab');
  await hasDeck(page, '3 cards of 2');
  await newer.reload();
  await hasDeck(newer, '3 cards of 2');
});
