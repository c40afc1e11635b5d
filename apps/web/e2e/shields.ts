// A screen that has just appeared ignores taps for a moment, under a shield: see shell/tap-guard.ts.
import { expect, type BrowserContext, type Page } from '@playwright/test';

/** Lets taps through every shield, so that a test neither waits for that moment nor races it. */
export async function skipShields(context: BrowserContext) {
  await context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('html:not([data-holds-shields]) [data-shield] { display: none }');
    document.adoptedStyleSheets = [sheet];
  });
}

/** Makes the next shields work, and last until they are released, however slow the machine is. */
export async function holdShields(page: Page) {
  await page.evaluate(() => {
    for (const shield of document.querySelectorAll('[data-shield]')) shield.remove();
    document.documentElement.toggleAttribute('data-holds-shields', true);
    const observer = new MutationObserver(() => {
      for (const shield of document.querySelectorAll('[data-shield]'))
        for (const life of shield.getAnimations()) life.pause();
    });
    observer.observe(document.body, { subtree: true, childList: true });
    addEventListener('release-shields', () => observer.disconnect());
  });
}

/** Lets their moment run out. */
export async function releaseShields(page: Page) {
  await page.evaluate(() => {
    dispatchEvent(new Event('release-shields'));
    for (const shield of document.querySelectorAll('[data-shield]'))
      for (const life of shield.getAnimations()) life.play();
  });
  await expect(page.locator('[data-shield]')).toHaveCount(0);
}
