import { readFileSync } from 'node:fs';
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

test('a GIF and an SVG with HTML in it are used, and a HEIC gets advice', async ({ page }) => {
  const file = (name: string, buffer: Buffer) => ({ name, mimeType: '', buffer });
  const gif = 'R0lGODlhAQABAIAAAP8AAP///ywAAAAAAQABAAACAkQBADs=';
  const label =
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><foreignObject width="90" height="40"><b xmlns="http://www.w3.org/1999/xhtml">TAXI</b></foreignObject></svg>';
  await page.goto('/maker');
  await page
    .locator('input[accept^=image]')
    .setInputFiles([
      file('dot.gif', Buffer.from(gif, 'base64')),
      file('label.svg', Buffer.from(label)),
      file('phone.heic', readFileSync(sample('../../dobble-print/samples/phone.heic'))),
    ]);
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /^label\.svg has text/,
    /^HEIC photos/,
    /^phone\.heic cannot/,
  ]);
  await expect(page.getByText('You have added 2 symbols.')).toBeVisible();
});
