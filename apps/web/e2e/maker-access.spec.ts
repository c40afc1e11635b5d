// One tour of the deck maker, taken by keyboard alone on a desktop and by touch alone on a phone.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { test } from './fixtures.js';
import { chooseFile, HANDS, tabTo, takeFile, type Hands } from './hands.js';
import { button, cards, hasDeck, tile } from './maker-page.js';

/** The states that a phone lays out differently. A desktop passes every state to axe. */
const PHONE_STATES = ['a deck', 'the symbols', 'lost cards', 'a layout under way'];

async function tour(page: Page, hands: Hands) {
  const { press: use, device } = hands;
  const press = (name: string) => use(button(page, name));
  const take = (name: string) => takeFile(hands, button(page, name));
  const give = (name: string, file: string, text: string) =>
    chooseFile(hands, button(page, name), file, text);
  const see = (text: string) => expect(page.getByText(text).first()).toBeVisible();

  async function write(label: string | RegExp, text: string) {
    const field = page.getByLabel(label);
    await (device.hasTouch ? field.tap() : tabTo(field));
    await field.fill(text);
  }

  async function look(state: string) {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, state).toBe(page.viewportSize()!.width);
    if (!device.hasTouch) await expect(page.locator('body :focus'), state).toBeInViewport();
    if (!device.hasTouch || PHONE_STATES.includes(state)) await expectAccessible(page, state);
  }

  // Until a listener is known to the browser, a key may open a real file chooser.
  page.on('filechooser', () => undefined);
  await page.goto('/maker');
  await use(page.getByRole('radio', { name: 'Starter' }));
  await hasDeck(page, '7 cards of 3');
  await use(page.getByRole('radio', { name: /^2 a card/ }));
  await hasDeck(page, '3 cards of 2');
  await look('a deck');

  await use(cards(page).first());
  await press('Reshuffle this card');
  await look('a card');
  await use(page.getByRole('dialog').getByRole('listitem').first().getByRole('button'));
  await write(/^Name$/, 'Granny');
  await look('a symbol');
  await press('Change');
  await expect(button(page, /^Card .*Granny/)).toHaveCount(2);
  await use(page.getByRole('radio', { name: 'Symbols' }));
  await press('Granny');
  await press('Remove');
  await expect(button(page, 'Granny')).toHaveCount(0);
  await look('the symbols');
  await use(page.getByRole('radio', { name: 'Cards', exact: true }));

  await give('Pictures', 'tile.svg', tile(0));
  await see('A deck needs 2 more symbols');
  await give('Pictures', 'torn.png', 'no picture');
  await see('torn.png cannot be read');
  await look('too few symbols, and a notice');
  await press('Dismiss');
  await press('Words');
  await give('Read a file', 'words.txt', 'Word\nant\nbee');
  await see('could be a title');
  await press('Type instead');
  await look('words');
  await write(/^Words/, 'six\nnine');
  await press('Add 2 words');
  await see('You have added 3 symbols');
  await hasDeck(page, '3 cards of 2');

  await press('More');
  await look('files');
  const project = await take('Save project');
  await press('Remove all mine');
  await see('Use your own pictures, words or pairs');
  await press('More');
  await give('Open project', 'one-match.deck.json', project);
  await hasDeck(page, '3 cards of 2');
  await write('Card size', '9');
  await use(page.getByRole('switch', { name: /^Backs/ }));
  await see('Give a number from 40 to 190.');
  await expect(button(page, 'Download PDF')).toBeDisabled();
  await look('a bad setting');
  await write('Card size', '85');
  expect(await take('Download PDF')).toMatch(/^%PDF/);
  await look('a saved file');

  await press('Settings');
  await look('the settings');
  await hands.closeDialog(page);

  await press('Mend a deck');
  await write(/^One card a line/, 'cat,dog\ndog,cat');
  await press('Find the missing cards');
  await see('Lines 1 and 2 share 2 symbols');
  await look('a deck at fault');
  await write(/^One card a line/, 'cat,dog\ndog,hen');
  await press('Find the missing cards');
  await expect(page.getByRole('dialog')).toContainText('One card was missing from the 3.cathen');
  expect(await take('Save them as CSV')).toBe('\uFEFFcat,hen\n');
  await look('lost cards');
  await hands.closeDialog(page);

  // A worker that never arrives, so that the job is still under way however fast the machine.
  await page.route('**/worker-*.js', () => undefined);
  await press('Reshuffle all');
  await look('a layout under way');
  await press('Cancel');
  await hasDeck(page, '3 cards of 2');
  await page.unrouteAll();
  await write('Smallest symbol', '80');
  await use(page.getByRole('switch', { name: /^Cut lines/ }));
  await expect(page.getByText('cannot hold its symbols')).toBeInViewport();
  await look('a card with no room');
  await press('Undo');
  await press('Undo');
  await hasDeck(page, '3 cards of 2');
}

for (const hands of HANDS) {
  test.describe(`by ${hands.name} alone`, () => {
    test.use(hands.device);

    test('a deck is made, changed, saved and mended, and each state passes axe', ({ page }) =>
      tour(page, hands));
  });
}
