import { test as base, expect } from '@playwright/test';
import { skipShields } from './shields.js';

/** A phone held upright, for `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Playwright's `test`, which also fails when the page throws, and in which no tap is too soon. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await skipShields(context);
    await use(context);
  },
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});
