import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Runs axe on what is on screen, in the dark theme and then the light one. */
export async function expectAccessible(page: Page, screen = 'the screen') {
  const isStill = await page.evaluate(() => matchMedia('(prefers-reduced-motion)').matches);
  for (const colorScheme of ['dark', 'light'] as const) {
    // Colours that are still fading in would be judged at their faintest.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary ?? ''}`),
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ reducedMotion: isStill ? 'reduce' : 'no-preference' });
}
