import { expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { withArcade, type Arcade } from './arcade-server.js';
import { button } from './dobble-page.js';
import { test as base } from './fixtures.js';
import { HANDS, tabTo } from './hands.js';
import { skipShields } from './shields.js';

const keyboard = HANDS[0]!;

/** Playwright's `test`, with the built `arcade serve` and more browsers to visit it from. */
export const test = base.extend<{
  /** The server's flags. */
  flags: string;
  arcade: Arcade;
  otherBrowser: (options: BrowserContextOptions) => Promise<Page>;
}>({
  flags: ['', { option: true }],
  arcade: ({ browserName, flags }, use) =>
    withArcade(browserName, use, flags.split(' ').filter(Boolean)),
  otherBrowser: async ({ browser }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      await skipShields(page.context());
      pages.push(page);
      return page;
    });
    for (const page of pages) {
      expect(await page.pageErrors()).toEqual([]);
      await page.context().close();
    }
  },
});

export async function makeRoom(page: Page, { url }: Arcade) {
  await page.goto(`${url}/dobble`);
  await keyboard.press(page.getByRole('link', { name: 'Play online' }));
  await tabTo(page.getByLabel('Your nickname'));
  await page.keyboard.type('Ada\n');
  return page.getByLabel('Link to this room', { exact: true }).inputValue();
}

export async function enter(page: Page, link: string, nickname: string, how = 'Join') {
  await page.goto(link);
  await page.getByLabel('Your nickname').fill(nickname);
  await button(page, how).tap();
}
