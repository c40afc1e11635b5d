import { expect } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { test } from './fixtures.js';
import { test as hostedTest } from './static-host.js';
import { button, DAY_72, play, sheet } from './wordle-page.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a hint is fetched when asked for, comes in steps, and marks the game', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await play(page, DAY_72, 'speed\n');
  expect(fetched.join()).not.toContain('coach');

  await button(page, 'Hint').click();
  for (const step of ['How many words remain?', 'Give me a letter', 'Show the best guess']) {
    await expect(button(page, step)).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(sheet(page)).toContainText(
    /\d+ words remain.*Try [A-Z]\..*The best guess is [A-Z]{5}/,
  );
  expect(fetched.join()).toContain('coach');
  // The last button has gone, and the dialog holds the focus without a ring.
  await expect(sheet(page)).toBeFocused();
  await expect(sheet(page)).toHaveCSS('outline-style', 'none');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(sheet(page)).toBeHidden();
  await page.keyboard.type('spill\n');
  await expect(page.getByRole('heading', { name: 'You got it! (with hints)' })).toBeVisible();
});

test('a review rates each guess, and closing it ends the worker', async ({ page }) => {
  await play(page, DAY_72, 'fuzzy\nspeed\nspill\n!');
  await expect(sheet(page).getByRole('heading', { name: 'Found in 3 guesses' })).toBeVisible();
  const remaining = sheet(page)
    .getByText(/words remained: .*SPILL/)
    .last();
  await expect(remaining).toBeHidden();
  await sheet(page).locator('summary').nth(1).click();
  await expect(remaining).toBeVisible();
  await expect(sheet(page)).not.toContainText('proved');
  await expect(sheet(page).getByRole('img', { name: /^Skill: [1-5] of 5/ })).toHaveCount(3);
  await expect(sheet(page).getByRole('img', { name: /^Luck: [1-5] of 5/ })).toHaveCount(3);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the helper takes taps and keys, outlasts a reload, and names clues that clash', async ({
  page,
}) => {
  await play(page, DAY_72);
  await button(page, /change mode/).click();
  await button(page, /^Helper/).click();
  const field = page.getByLabel('Your guess');
  await field.pressSequentially('catch\n223344');
  await button(page, 'H absent').click();
  await button(page, 'H elsewhere').click();
  await expect(sheet(page)).toContainText(/Try [A-Z]{5}\.Likely: .*WATCH/);
  // A phone may drop the page while its owner is on the other game's site.
  await page.reload();
  await expect(sheet(page)).toContainText(/Likely: .*WATCH/);
  await field.pressSequentially('match\n');
  await expect(sheet(page)).toContainText('CATCH (guess 1) and MATCH (guess 2) clash');
  await expectAccessible(page);
});

test('any game is reviewed in one tap from the board, shared, kept and charted', async ({
  page,
}) => {
  await play(page, DAY_72);
  await button(page, 'Review any game').click();
  await expect(page.getByLabel('Your guesses')).toBeFocused();
  await page.keyboard.type('crane fuzzy dutch\n');
  await expect(sheet(page)).toContainText(/Found in 3.*would have tested.*The coach finds it/);
  await sheet(page).getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Your squares')).toHaveValue(/^Sproutle review 3\/6/);
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Review any game').click();
  await expect(page.getByRole('img', { name: /^Your first game.*Skill \d\.\d/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, /^DUTCH 3\/6/).click();
  await expect(sheet(page)).toContainText('Found in 3 guesses');
});

hostedTest.describe('after one visit to the home page', () => {
  hostedTest.use({ serviceWorkers: 'allow' });

  hostedTest('the coach hints and reviews with the host gone', async ({ page, site }) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await play(page, site.url + DAY_72.slice(1), 'speed\n!');
    await button(page, 'How many words remain?').click();
    await expect(sheet(page)).toContainText(/\d+ words remain/);
    await page.keyboard.press('Escape');
    await expect(sheet(page)).toBeHidden();
    await page.keyboard.type('spill\n!');
    await expect(sheet(page)).toContainText(/→ found.*Guesses to expect/);
    await page.keyboard.press('Escape');
    await button(page, 'Review any game').click();
    await page.getByLabel('Your guesses').pressSequentially('slate dutch\n');
    await expect(sheet(page)).toContainText('The coach finds it');

    // Another language's words are on the device at five letters, and at others only once used.
    await button(page, 'Review another').click();
    await sheet(page).getByText('Español').click();
    await page.getByLabel('Your guesses').pressSequentially('audio mejor\n');
    await expect(sheet(page)).toContainText('The coach finds it');
    await button(page, 'Review another').click();
    await page.getByLabel('Your guesses').pressSequentially('camino\n');
    await expect(sheet(page)).toContainText('not on this device yet');
  });
});
