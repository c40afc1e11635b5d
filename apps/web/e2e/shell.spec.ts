import { expect, test as mayThrow, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { test } from './fixtures.js';
import { chooseFile, expectFocusKept, HANDS, takeFile } from './hands.js';

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

for (const hands of HANDS) {
  const { press, closeDialog } = hands;

  test.describe(`by ${hands.name} alone`, () => {
    test.use(hands.device);

    test('settings are changed, exported and imported, and a wrong file refused', async ({
      page,
    }) => {
      const status = page.getByRole('status');
      await page.goto('/');
      await press(button(page, 'Settings'));
      await press(page.getByRole('radio', { name: 'Off' }));
      const backup = await takeFile(hands, button(page, 'Export'));
      await chooseFile(hands, button(page, 'Import'), 'shopping.json', 'milk, eggs');
      await expect(status).toContainText('shopping.json is not a Sprout Arcade backup');
      if (!hands.device.isMobile) await expectAccessible(page, 'a refused import');

      await press(page.getByRole('radio', { name: 'Français' }));
      await chooseFile(hands, button(page, 'Importer'), 'backup.json', backup);
      await expect(status).toContainText('Rien de nouveau');
      await press(button(page, 'Tout remplacer…'));
      await press(button(page, 'Remplacer'));
      await expect(status).toContainText('Everything in backup.json was imported.');
      await expect(page.getByRole('radio', { name: 'English' })).toBeChecked();
      await closeDialog(page);
    });

    test('a game is opened, its warning and dialogs closed, and left', async ({ page }) => {
      await page.addInitScript(() => localStorage.setItem('sprout-arcade/snake-scores.json', '?'));
      await page.goto('/');
      await press(page.getByRole('link', { name: 'Sprouthon' }));
      await press(page.getByRole('alert').getByRole('button', { name: 'Close' }));
      await expect(page.getByRole('alert')).toHaveCount(0);
      for (const name of ['How to play', 'Settings']) {
        await press(button(page, name));
        await expect(page.getByRole('dialog', { name })).toBeVisible();
        await closeDialog(page);
      }
      await press(page.getByRole('link', { name: 'All games' }));
      await expect(title(page)).toHaveText('Sprout Arcade');
      await expectFocusKept(page);
    });

    mayThrow('an error in a frame shows a way out, and keeps the data', async ({ page }) => {
      await page.goto('/snake');
      await hands.slideToEnd(page.getByRole('slider'));
      // The sound of the crash will throw, outside React's rendering.
      await page.evaluate(() => {
        OscillatorNode.prototype.start = () => {
          throw new Error('no speakers');
        };
      });
      await press(button(page, 'Play'));
      await expect(title(page)).toHaveText('Something went wrong');
      await expectFocusKept(page);
      if (!hands.device.isMobile) await expectAccessible(page, 'the error page');
      await press(page.getByRole('link', { name: 'All games' }));
      await press(page.getByRole('link', { name: 'Sprouthon' }));
      await expect(page.getByRole('slider')).toHaveAttribute(
        'aria-valuetext',
        '500 moves a second',
      );
    });
  });
}

for (const [storage, writer, method] of [
  ['the games’', 'Storage', 'setItem'],
  ['the maker’s', 'IDBObjectStore', 'put'],
] as const) {
  test(`an import that fills ${storage} storage changes nothing in either`, async ({ page }) => {
    const hands = HANDS[0]!;
    const importAll = (text: string) => {
      const stored = { 'notes.txt': text, 'maker-notes.txt': text };
      const backup = JSON.stringify({ version: 1, data: { stored } });
      return chooseFile(hands, button(page, 'Import'), 'backup.json', backup);
    };
    await page.goto('/');
    await button(page, 'Settings').click();
    await importAll('mine');
    await expect(page.getByRole('status')).toContainText('was imported');
    const before = await takeFile(hands, button(page, 'Export'));

    await page.evaluate(
      ([writer, method]) => {
        const writes = window[writer].prototype as unknown as Record<string, () => unknown>;
        const write = writes[method]!;
        writes[method] = function (this: unknown, ...values: unknown[]) {
          if (values.includes('theirs')) throw new DOMException('full', 'QuotaExceededError');
          return Reflect.apply(write, this, values) as unknown;
        };
      },
      [writer, method] as const,
    );
    await importAll('theirs');
    await expect(page.getByRole('status')).toContainText('Storage is full');
    expect(await takeFile(hands, button(page, 'Export'))).toBe(before);
  });
}

mayThrow('a picture that cannot be drawn leaves the home page standing', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => {
      document.body.dataset.asked = 'yes';
      throw new Error('no canvas');
    };
  });
  await page.goto('/');
  await expect(page.locator('[data-asked]')).toHaveCount(1);
  await page.getByRole('link', { name: 'Sproutle' }).click();
  await expect(title(page)).toHaveText('Sproutle');
});
