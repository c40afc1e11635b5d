import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { button } from './maker-page.js';
import { test } from './static-host.js';

const sample = (name: string) =>
  fileURLToPath(new URL(`../../../packages/lists/samples/${name}`, import.meta.url));

test('a workbook, an older text file and copied cells each show as a table to pick from', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const hasLibrary = () => fetched.some((url) => url.includes('/workbook-'));
  const dialog = page.getByRole('dialog');
  const give = (name: string) => dialog.locator('input[type=file]').setInputFiles(sample(name));
  await page.goto('/maker');
  await button(page, 'Words').click();

  await give('excel-ansi.csv');
  await expect(dialog).toContainText('Line 3 has garbled text');
  await page.getByLabel('Encoding').selectOption({ index: 1 });
  await expect(page.getByRole('cell', { name: 'cœur' })).toBeVisible();
  expect(hasLibrary()).toBe(false);

  await give('two-sheets.xlsx');
  await page.getByLabel('Sheet', { exact: true }).selectOption({ label: 'Ferme' });
  await button(page, 'Line 1 is a header').click();
  await button(page, 'Column 2').click();
  await expect(dialog.getByRole('listitem').first()).toHaveText('dog');
  await expect(button(page, 'Add 7 words')).toBeEnabled();
  await expectAccessible(page, 'a table');
  expect(hasLibrary()).toBe(true);

  await button(page, 'Type instead').click();
  const box = page.getByRole('textbox', { name: /^Words/ });
  await box.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', '<table></table>');
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await box.fill('salt, fine\noil, olive');
  await expect(dialog.getByRole('listitem')).toHaveText(['salt, fine', 'oil, olive']);
});
