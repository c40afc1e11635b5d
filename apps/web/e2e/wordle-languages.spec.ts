import { expect } from '@playwright/test';
import { test } from './fixtures.js';
import { button, sheet, shown } from './wordle-page.js';

test.use({ locale: 'fr-CA' });

test('a French browser gets French text and words, until the player chooses others', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2022, 0, 1, 12));
  await page.goto('/wordle');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(shown(page, 'Tapez un mot français')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Clavier' })).toContainText('AZERTYUIOP');
  await page.keyboard.type('eleve\n');
  await expect(page.getByRole('list', { name: 'Essais' })).toContainText('ÉLÈVE');

  await button(page, /changer de mode/).click();
  await sheet(page).getByText('Español').click();
  await expect(shown(page, 'Tapez un mot espagnol')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Clavier' })).toContainText('JKLÑ');
  // Typing must go on after a click in a dialog.
  await page.keyboard.type('!');
  await sheet(page).getByRole('heading').click();
  await page.keyboard.press('Escape');
  await expect(sheet(page)).toBeHidden();
  await page.keyboard.type('primo\n');
  await expect(shown(page, 'Vous avez trouvé PRIMO').first()).toBeVisible();

  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/wordle?lang=en');
  await expect(button(page, /changer de mode/).getByText('· EN')).toBeInViewport({ ratio: 1 });

  await page.goto('/wordle?lang=fr');
  await expect(page.getByRole('list', { name: 'Essais' })).toContainText('ÉLÈVE');
});
