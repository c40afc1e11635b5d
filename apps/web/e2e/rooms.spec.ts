// Rooms as a class meets them: the built `arcade serve`, over plain HTTP, from separate browsers.
// Ada, the host, has only a keyboard. The others have only their phones.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { offCentre } from './byow-page.js';
import { button, look, pressKeyOf } from './dobble-page.js';
import { PHONE } from './fixtures.js';
import { HANDS, tabTo } from './hands.js';
import { enter, makeRoom, test } from './room-page.js';
import { holdShields, releaseShields } from './shields.js';

const keyboard = HANDS[0]!;

const WORDS = ['chat', 'chien', 'cœur', 'Łódź', '熊猫', '<i>x</i>', 'pomme de terre'];
/** As long as a nickname may be, in the widest letters. */
const MARKUP = '<b>WWWWWWWWWWWWW</b>';

const scores = (page: Page) => page.getByRole('list', { name: 'Scores' }).getByRole('listitem');

const press = (page: Page, name: string) => keyboard.press(button(page, name));
const cardHeld = async (page: Page, player: string) => (await look(page, player)).names[0];

/** Picks the match, and waits until the centre card has gone from both screens. */
async function takeCard(page: Page, player: string, rival: Page) {
  const { match, names } = await look(page, player);
  await (player === 'Ada' ? pressKeyOf(match) : match.tap());
  for (const screen of [page, rival]) {
    const symbols = screen.getByRole('group', { name: 'Centre card' }).getByRole('button');
    const shown = () => symbols.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    await expect.poll(shown).not.toEqual(names[1]);
  }
}

/** Keeps a page at the countdown until the returned function is called. A heartbeat catches it up. */
async function holdCountdown(page: Page) {
  let isHeld = true;
  await page.routeWebSocket(/rooms/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!isHeld || !message.includes('"startsAt":null')) socket.send(message);
    });
  });
  return () => (isHeld = false);
}

test('two browsers play a room through, across a reload and a killed server', async ({
  page: ada,
  arcade,
  otherBrowser,
}) => {
  const ben = await otherBrowser({ ...PHONE, colorScheme: 'dark' });
  // His device is an hour out.
  await ben.clock.setSystemTime(Date.now() + 3_600_000);
  const endCountdown = await holdCountdown(ben);
  const link = await makeRoom(ada, arcade);
  await expect(ada.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expect(button(ada, 'Start')).toBeDisabled();

  await press(ada, 'Change game');
  await keyboard.press(ada.getByLabel('Own words'));
  await tabTo(ada.getByRole('dialog').getByRole('textbox'));
  await ada.keyboard.type('chat\nchien\nchat');
  await expect(ada.getByText('"chat" is on line 1 and again on line 3')).toBeVisible();
  await expect(button(ada, 'Save')).toBeDisabled();
  await expectAccessible(ada, 'the host’s words');
  const buffer = Buffer.from(WORDS.join('\r\n'));
  await ada
    .locator('[type=file]')
    .setInputFiles({ name: 'mots.txt', mimeType: 'text/plain', buffer });
  await expect(button(ada, 'Save')).toBeEnabled();
  await press(ada, 'Save');
  await expect(button(ada, 'Change game')).toBeFocused();

  await enter(ben, link, MARKUP);
  await expect(ada.getByRole('list', { name: 'Players: 2 of 8' })).toContainText(MARKUP);
  await expect(ben.getByText('7 cards of 3')).toBeVisible();
  await expect(ben.getByRole('status')).toContainText(`Here: Ada, ${MARKUP}. Waiting for Ada`);
  await expectAccessible(ada, 'the host’s lobby');
  await expectAccessible(ben, 'a guest’s lobby');

  await press(ada, 'Start');
  await expect(ben.getByRole('timer')).toHaveText(/^[123]$/);
  await expect(ben.getByRole('status')).toContainText('Get ready! Harvest:');
  await expectAccessible(ben, 'the countdown');
  endCountdown();
  await expect(ada.getByRole('main')).toBeFocused();
  await takeCard(ben, MARKUP, ada);
  await expect(scores(ada)).toHaveText(['Ada1', `${MARKUP}2`]);

  const held = await cardHeld(ben, MARKUP);
  expect(WORDS).toEqual(expect.arrayContaining(held));
  await ben.reload();
  expect(await cardHeld(ben, MARKUP)).toEqual(held);

  await arcade.kill();
  for (const page of [ada, ben]) await expect(page.getByText('Reconnecting…')).toBeVisible();
  await expectAccessible(ben, 'the table, reconnecting');
  await arcade.revive();
  for (const page of [ada, ben]) await expect(page.getByText('Reconnecting…')).toBeHidden();
  expect(await cardHeld(ben, MARKUP)).toEqual(held);

  await takeCard(ada, 'Ada', ben);
  for (let card = 0; card < 2; card++) await takeCard(ben, MARKUP, ada);
  // His keys end the game, as a rival would. A tap that was meant for the last card comes late.
  await holdShields(ben);
  await pressKeyOf((await look(ben, MARKUP)).match);
  await ben.touchscreen.tap(...(await offCentre(button(ben, 'Leave room'), 0, 0)));
  await releaseShields(ben);
  await expect(ben.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(ada.getByRole('heading', { name: `${MARKUP} wins!` })).toBeInViewport({ ratio: 1 });

  await expect(ada.getByRole('status')).toHaveText(
    `${MARKUP} wins! ${MARKUP}: 5 cards. Ada: 2 cards.`,
  );
  await expectAccessible(ada, 'the podium');

  await ada.keyboard.press('Enter');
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
  await button(cy, 'Join').tap();
  await expect(cy.getByLabel('Or join with a code')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(cy, 'the door');
  await cy.getByLabel('Or join with a code').fill(link.slice(-6).toLowerCase());
  await button(cy, 'Join').tap();
  await button(cy, 'Watch instead').tap();
  await expect(ada.getByRole('list', { name: 'Watchers: 1 of 32' })).toBeVisible();
  await expect(cy.getByRole('region', { name: 'The game' })).toContainText('You are watching.');

  await press(ada, 'Change game');
  await keyboard.press(ada.getByLabel('Travel'));
  await press(ada, 'Save');
  await expect(cy.getByText('31 cards of 6')).toBeVisible();

  await press(ada, 'Start');
  await expect(cy.getByRole('img', { name: 'Ben’s card' })).toBeVisible();
  await expect(cy.getByRole('status')).toHaveText('You are watching.');
  await expectAccessible(cy, 'watching');
  const secondTab = await ben.context().newPage();
  await secondTab.goto(link);
  expect(await cardHeld(secondTab, 'Ben')).toEqual(await cardHeld(ben, 'Ben'));
  await secondTab.close();

  await press(ada, 'Who is here');
  await expectAccessible(ada, 'who is here');
  await press(ada, 'Remove Ben');
  await expect(ada.getByRole('dialog')).toBeFocused();
  await expect(ben.getByText('The host has removed you')).toBeVisible();
  await expect(ben.getByLabel('Your nickname')).toHaveAttribute('aria-invalid', 'false');
  await expectAccessible(ben, 'removed');
  await enter(ben, link, 'Not Ben', 'Just watch');
  await expect(ben.getByText('That room is locked')).toBeVisible();

  await press(ada, 'Leave room');
  await expect(button(ada, 'Make a room')).toBeVisible();
  await expect(ada.getByRole('main')).toBeFocused();
  await expect(button(cy, 'Rematch')).toBeVisible();
  await button(cy, 'Back to the lobby').tap();
  await button(cy, 'Take a seat').tap();
  await expect(cy.getByRole('list', { name: 'Players: 1 of 8' })).toContainText('Cy');
});

test('on a small phone, a host keeps their words, sees each refusal, and removes one person', async ({
  arcade,
  otherBrowser,
}) => {
  const ada = await otherBrowser({ ...PHONE, viewport: { width: 320, height: 568 } });
  const link = await makeRoom(ada, arcade);
  const words = ada.getByRole('dialog').getByRole('textbox');
  const list = `chat\n${'long'.repeat(20)}`;
  await button(ada, 'Change game').tap();
  await ada.getByLabel('Own words').tap();
  await expect(ada.getByText('needs more words')).toBeInViewport({ ratio: 1 });
  await words.fill(list);
  await expect(ada.getByRole('paragraph').getByText('longlong')).toBeInViewport({ ratio: 1 });
  await ada.keyboard.press('Escape');
  await button(ada, 'Change game').tap();
  await expect(words).toHaveValue(list);
  await ada.keyboard.press('Escape');

  for (const name of ['Ben', 'Cy']) await enter(await otherBrowser(PHONE), link, name);
  await expect(button(ada, 'Remove Cy')).toBeVisible();
  await button(ada, 'Start').dblclick();
  await button(ada, 'Who is here').tap();
  await button(ada, 'Remove Ben').tap({ trial: true });
  const remove = await offCentre(button(ada, 'Remove Ben'), 0, 0);
  await holdShields(ada);
  await ada.touchscreen.tap(...remove);
  await expect(button(ada, 'Remove Ben')).toBeHidden();
  await expect(ada.locator('dialog [data-shield]')).not.toHaveCount(0);
  await ada.touchscreen.tap(...remove);
  await releaseShields(ada);
  await expect(ada.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);

  await arcade.kill();
  await expect(ada.getByRole('dialog').getByText('Reconnecting…')).toBeInViewport({ ratio: 0.99 });
  await expect(button(ada, 'Remove Cy')).toBeVisible();
});

test('with no server, the page says how to start one, and leads to the local game', async ({
  page,
}) => {
  await page.goto('/dobble?room');
  await expect(page.getByText('arcade serve --host')).toBeVisible();
  await page.getByRole('link', { name: 'Play on this device' }).click();
  await button(page, 'Start').click();
  expect(await cardHeld(page, 'You')).toHaveLength(8);
});

test('a connection that stalls is hung up, so that the next need not wait for it', async ({
  page,
}) => {
  const attempts: string[] = [];
  await page.clock.install();
  await page.routeWebSocket(/rooms/, (socket) => {
    attempts.push('opened');
    socket.onClose(() => attempts.push('closed'));
  });
  await page.goto('/dobble?room');
  await expect.poll(() => attempts).toContain('opened');
  await page.clock.fastForward(8000);
  await expect.poll(() => attempts.slice(0, 3)).toEqual(['opened', 'closed', 'opened']);
});
