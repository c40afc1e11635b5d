import { expect } from '@playwright/test';
import { test } from './static-host.js';

test('a language is chosen in Settings, holds in every game, and is remembered', async ({
  page,
}) => {
  await page.goto('/wordle');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByText('Français').click();
  await expect(page.getByRole('dialog', { name: 'Réglages' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await page.getByText('简体中文').click();
  await expect(page.getByRole('dialog', { name: '设置' })).toBeVisible();

  await page.goto('/dobble');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page).toHaveTitle('一眼配对 · Sprout Arcade');
  await expect(page.getByRole('main')).toContainText('找出相同图案');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('only the chosen language is downloaded, and every game speaks it offline', async ({
    page,
    site,
  }) => {
    const languagesFetched = () => [
      ...new Set(site.requested.join().match(/(?<=language\.)[\w-]+/g)),
    ];
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    expect(languagesFetched()).toEqual([]);

    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByText('Français').click();
    await expect(page.getByRole('dialog', { name: 'Réglages' })).toBeVisible();
    const cached = () =>
      page.evaluate(async () =>
        (await (await caches.open('languages')).keys()).map(({ url }) => url).join(),
      );
    await expect.poll(cached).toContain('language.fr.byow');
    expect(languagesFetched()).toEqual(['fr']);

    site.stop();
    await page.goto(`${site.url}byow`);
    await expect(page.getByRole('button', { name: 'Nouvelle partie' })).toBeVisible();

    await page.getByRole('button', { name: 'Réglages' }).click();
    await page.getByText('简体中文').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
      '简体中文 is not on this device yet',
    );
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});
