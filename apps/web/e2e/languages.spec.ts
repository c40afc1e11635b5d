import { expect } from '@playwright/test';
import { test } from './fixtures.js';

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
