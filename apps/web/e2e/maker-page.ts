import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const cards = (page: Page) => button(page, /^Card \d+:/);
export const hasDeck = (page: Page, size: string) =>
  expect(page.getByText(`${size} symbols`, { exact: true })).toBeVisible();

export const tile = (hue: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="40"><script>fetch('/spy')</script><rect width="30" height="40" fill="hsl(${hue},70%,40%)"/></svg>`;
