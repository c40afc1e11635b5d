// Rooms as a class meets them: the built `arcade serve`, over plain HTTP, from separate browsers.
import { expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { withArcade, type Arcade } from './arcade-server.js';
import { PHONE, test as base } from './fixtures.js';

const WORDS = ['chat', 'chien', 'cœur', 'Łódź', '熊猫', '<i>x</i>', 'pomme de terre'];
/** As long as a nickname may be, in the widest letters. */
const MARKUP = '<b>WWWWWWWWWWWWW</b>';

const test = base.extend<{
  arcade: Arcade;
  otherBrowser: (options: BrowserContextOptions) => Promise<Page>;
}>({
  arcade: ({ browserName }, use) => withArcade(browserName, use),
  otherBrowser: async ({ browser }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      pages.push(page);
      return page;
    });
    for (const page of pages) {
      expect(await page.pageErrors()).toEqual([]);
      await page.context().close();
    }
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const symbolsOn = (page: Page, name: string) =>
  page.getByRole('group', { name }).getByRole('button');
const scores = (page: Page) => page.getByRole('list', { name: 'Scores' }).getByRole('listitem');

async function namesOn(page: Page, card: string) {
  await expect(symbolsOn(page, card).first()).toBeVisible();
  return symbolsOn(page, card).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
}

async function makeRoom(page: Page, { url }: Arcade) {
  await page.goto(`${url}/dobble`);
  await page.getByRole('link', { name: 'Play online' }).click();
  await page.getByLabel('Your nickname').fill('Ada');
  await button(page, 'Make a room').click();
  return page.getByLabel('Link to this room', { exact: true }).inputValue();
}

async function enter(page: Page, link: string, nickname: string, how = 'Join') {
  await page.goto(link);
  await page.getByLabel('Your nickname').fill(nickname);
  await button(page, how).click();
}

/** Picks the match, and waits for the next card or the podium. */
async function takeCard(page: Page, rival: Page) {
  const [held, centre] = [await namesOn(page, 'Your card'), await namesOn(page, 'Centre card')];
  await symbolsOn(page, 'Centre card')
    .nth(centre.findIndex((name) => held.includes(name)))
    .click();
  for (const screen of [page, rival]) {
    const shown = () =>
      symbolsOn(screen, 'Centre card').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    await expect.poll(shown).not.toEqual(centre);
  }
}

test('two browsers play a room through, across a reload and a killed server', async ({
  page: ada,
  arcade,
  otherBrowser,
}) => {
  const ben = await otherBrowser({ ...PHONE, colorScheme: 'dark' });
  // His device is an hour out.
  await ben.clock.setSystemTime(Date.now() + 3_600_000);
  const link = await makeRoom(ada, arcade);
  await expect(ada.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expect(button(ada, 'Start')).toBeDisabled();

  await button(ada, 'Change game').click();
  await ada.getByRole('dialog').getByText('Own words').click();
  await ada.getByLabel('Your words').fill('chat\nchien\nchat');
  await expect(ada.getByText('"chat" is on line 1 and again on line 3')).toBeVisible();
  await expect(button(ada, 'Save')).toBeDisabled();
  const buffer = Buffer.from(WORDS.join('\r\n'));
  await ada
    .locator('[type=file]')
    .setInputFiles({ name: 'mots.txt', mimeType: 'text/plain', buffer });
  await button(ada, 'Save').click();

  await enter(ben, link, MARKUP);
  await expect(ada.getByRole('list', { name: 'Players: 2 of 8' })).toContainText(MARKUP);
  await expect(ben.getByText('7 cards of 3')).toBeVisible();
  await expectAccessible(ada);
  await expectAccessible(ben);

  await button(ada, 'Start').click();
  await expect(ben.getByRole('timer')).toHaveText(/^[123]$/);
  await takeCard(ben, ada);
  await expect(scores(ada)).toHaveText(['Ada1', `${MARKUP}2`]);

  const held = await namesOn(ben, 'Your card');
  expect(WORDS).toEqual(expect.arrayContaining(held));
  await ben.reload();
  expect(await namesOn(ben, 'Your card')).toEqual(held);

  await arcade.kill();
  for (const page of [ada, ben]) await expect(page.getByText('Reconnecting…')).toBeVisible();
  await arcade.revive();
  for (const page of [ada, ben]) await expect(page.getByText('Reconnecting…')).toBeHidden();
  expect(await namesOn(ben, 'Your card')).toEqual(held);

  await takeCard(ada, ben);
  for (let card = 0; card < 3; card++) await takeCard(ben, ada);
  await expect(ben.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(ada.getByRole('heading', { name: `${MARKUP} wins!` })).toBeInViewport({ ratio: 1 });

  await button(ada, 'Rematch').click();
  await expect(scores(ben)).toHaveText(['Ada1', `${MARKUP}1`]);
});

test('a watcher joins by code, a player is removed, and the host’s role passes on', async ({
  page: ada,
  arcade,
  otherBrowser,
}) => {
  const link = await makeRoom(ada, arcade);
  const [ben, cy] = [await otherBrowser(PHONE), await otherBrowser(PHONE)];
  await enter(ben, link, 'Ben');
  await cy.goto(`${arcade.url}/dobble?room`);
  await cy.getByLabel('Your nickname').fill('Cy');
  await cy.getByLabel('Or join with a code').fill(link.slice(-6).toLowerCase());
  await button(cy, 'Join').click();
  await button(cy, 'Watch instead').click();
  await expect(ada.getByRole('list', { name: 'Watchers: 1 of 32' })).toBeVisible();

  await button(ada, 'Start').click();
  await expect(cy.getByRole('img', { name: 'Ben’s card' })).toBeVisible();
  const secondTab = await ben.context().newPage();
  await secondTab.goto(link);
  expect(await namesOn(secondTab, 'Your card')).toEqual(await namesOn(ben, 'Your card'));
  await secondTab.close();

  await button(ada, 'Who is here').click();
  await button(ada, 'Remove Ben').click();
  await expect(ben.getByText('The host has removed you')).toBeVisible();
  await enter(ben, link, 'Not Ben', 'Just watch');
  await expect(ben.getByText('That room is locked')).toBeVisible();

  await button(ada, 'Leave room').click();
  await expect(button(ada, 'Make a room')).toBeVisible();
  await expect(button(cy, 'Rematch')).toBeVisible();
});

test('with no server, the page says how to start one, and leads to the local game', async ({
  page,
}) => {
  await page.goto('/dobble?room');
  await expect(page.getByText('arcade serve --host')).toBeVisible();
  await page.getByRole('link', { name: 'Play on this device' }).click();
  await button(page, 'Start').click();
  await expect(symbolsOn(page, 'Your card')).toHaveCount(8);
});
