// Decks of pairs in a room: typed by its host, or brought from the maker with a picture of one's own.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { button, cardsOf, measureWords } from './dobble-page.js';
import { PHONE } from './fixtures.js';
import { hasDeck, tile } from './maker-page.js';
import { enter, makeRoom, test } from './room-page.js';

const PAIRS = Object.entries({
  'le chien': 'the dog',
  'la forêt': 'the forest',
  'l’anniversaire': 'the birthday',
  'la pomme de terre': 'the potato',
  'la grand-mère': 'the grandmother',
  'le réfrigérateur': 'the fridge',
  'la bibliothèque': 'the library',
  'le frigo': 'The fridge',
});

const sidesOf = (page: Page, player: string, card: number) =>
  cardsOf(page, player).nth(card).getByRole('button');
const namesOn = (page: Page, player: string, card: number) =>
  sidesOf(page, player, card).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

async function chooseDeck(host: Page, name: string) {
  await button(host, 'Change game').click();
  await host.getByRole('radio', { name }).check();
}

test('every match of a room’s pairs is a translation that a phone can read', async ({
  page: ada,
  arcade,
  otherBrowser,
}) => {
  const ben = await otherBrowser(PHONE);
  await enter(ben, await makeRoom(ada, arcade), 'Ben');
  const box = ada.getByRole('dialog').getByRole('textbox');
  await chooseDeck(ada, 'Own pairs');
  await ada.getByRole('radio', { name: 'Weeds' }).check();
  await box.fill(PAIRS.map((pair) => pair.join('\t')).join('\n'));
  await button(ada, 'Save').click();
  await expect(ben.getByText('le réfrigérateur ↔ the fridge, le frigo ↔ The fridge')).toBeVisible();
  await expectAccessible(ben, 'a lobby with a pair that waits');

  await chooseDeck(ada, 'Travel');
  await button(ada, 'Save').click();
  await expect(ben.getByText('Travel')).toBeVisible();
  await ada.reload();
  await chooseDeck(ada, 'Own pairs');
  await expect(box).toHaveValue(/^le chien\tthe dog\n/);
  await button(ada, 'Save').click();
  await expect(ben.getByText('One waits for a later game')).toBeVisible();
  await button(ada, 'Start').click();

  await cardsOf(ben, 'Ben').first().waitFor();
  await ben.getByRole('link', { name: 'All games' }).tap();
  await ben.getByRole('link', { name: /^Back to your seat/ }).tap();
  await expect.poll(() => measureWords(ben)).toMatchObject({ count: 6, spoilt: [] });
  const { smallest, steepest } = await measureWords(ben);
  expect([smallest >= 14, steepest <= 9]).toEqual([true, true]);
  const [centre, rival] = [await namesOn(ben, 'Ben', 0), await namesOn(ben, 'Ben', 1)];
  const found = PAIRS.filter(([first, second]) => centre.includes(first) && rival.includes(second));
  expect(found).toHaveLength(1);
  await button(ben, found[0]![0]).tap();
  await expect(ada.getByText(`Ben found it: ${found[0]!.join(' ↔ ')}!`)).toBeVisible();
  await expectAccessible(ben, 'a pair that was found');

  await button(ben, 'Who is here').tap();
  await button(ben, 'Leave room').tap();
  await expect(ada.getByRole('listitem').filter({ hasText: 'Ben' })).toContainText('Left the game');
  await expect(ada.getByText('le réfrigérateur ↔ the fridge', { exact: true })).toBeVisible();
});

async function makeDeckWithUpload(page: Page, url: string) {
  await page.goto(`${url}/maker`);
  await page.getByRole('radio', { name: 'Starter' }).click();
  await hasDeck(page, '7 cards of 3');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Pictures').click();
  const buffer = Buffer.from(tile(0));
  await (await choosing).setFiles({ name: 'tile.svg', mimeType: 'image/svg+xml', buffer });
  await page.getByRole('switch', { name: /Fill up/ }).check();
  await page.getByRole('switch', { name: /Match pictures/ }).check();
  await button(page, 'Play this deck on screen').click();
  await expect(page.getByText('Any two cards hold exactly one pair')).toBeVisible();
  await expect(page.locator('[data-match] bdi')).toHaveText('tile');
}

test.describe('on a server that takes pictures', () => {
  test.use({ flags: '--room-pictures' });

  test('a guest matches the maker’s pictures with their words', async ({
    page: ada,
    arcade,
    otherBrowser,
  }) => {
    await makeDeckWithUpload(ada, arcade.url);
    const ben = await otherBrowser(PHONE);
    await enter(ben, await makeRoom(ada, arcade), 'Ben');
    // First the page is told what a server says by default.
    const json = { allowsPictures: false, deckMb: 4 };
    await ada.route('**/room-decks', (route) => route.fulfill({ json }), { times: 1 });
    await chooseDeck(ada, 'Home-made');
    await expect(ada.getByText('can allow them with --room-pictures')).toBeVisible();
    await expect(button(ada, 'Save')).toBeDisabled();
    await ada.keyboard.press('Escape');

    const fetched = ben.waitForResponse(/room-decks/);
    await chooseDeck(ada, 'Home-made');
    await button(ada, 'Save').click();
    const deck = await (await fetched).text();
    expect([deck.match(/image\/webp/g)?.length, deck.match(/builtIn/g)?.length]).toEqual([1, 6]);
    await button(ada, 'Start').click();
    await expect(sidesOf(ben, 'Ben', 0).locator('img')).toHaveCount(3);
    await expect(sidesOf(ben, 'Ben', 1).locator('bdi')).toHaveCount(3);
  });
});
