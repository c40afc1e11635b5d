// Every flow of Sproutle, by keyboard alone and by touch alone, as the live region tells it.
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { test } from './fixtures.js';
import { chooseFile, expectFocusKept, HANDS, tabTo, takeFile, type Hands } from './hands.js';
import { button, DAY_72, hostClass, key, play, sheet } from './wordle-page.js';

/** What a player does in Sproutle with these hands. */
function playerOf(page: Page, { name, press, closeDialog }: Hands) {
  const isTouch = name === 'touch';
  return {
    press,
    close: () => closeDialog(page),
    guess: async (word: string) => {
      if (!isTouch) await page.keyboard.type(`${word}\n`);
      else for (const letter of [...Array.from(word), 'Enter']) await key(page, letter).tap();
    },
    /** Adds to a text field as a phone's own keyboard does, with no keys, and submits it. */
    enter: async (field: Locator, text: string) => {
      await (isTouch ? field.tap() : tabTo(field));
      await page.keyboard.insertText(text);
      await (isTouch ? sheet(page).locator('[type=submit]').tap() : page.keyboard.press('Enter'));
    },
    /** Waits for something, and checks its screen. The other specs run axe at a desktop's size. */
    see: async (something: Locator) => {
      await expect(something).toBeVisible();
      await (isTouch ? expectAccessible(page, String(something)) : expectFocusKept(page));
    },
  };
}

const hear = (page: Page, words: string | RegExp) =>
  expect(page.getByRole('status')).toContainText(words);
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
/** What a dialog says aloud. The page's own live region is silent behind one. */
const told = (page: Page, text: string | RegExp) =>
  sheet(page).locator('[aria-live], [role=alert], [role=status]').filter({ hasText: text });

for (const hands of HANDS) {
  test.describe(`by ${hands.name} alone`, () => {
    test.use({ ...hands.device, contextOptions: { reducedMotion: 'reduce' } });

    test('a past day is hinted, won, reviewed, shared and counted', async ({ page }) => {
      const { press, guess, close, see } = playerOf(page, hands);
      await page.clock.setFixedTime(new Date(2022, 3, 2, 12));
      await play(page, '/wordle');
      await press(button(page, /change mode/));
      await press(button(page, /^Archive/));
      await press(button(page, 'Earlier month'));
      await press(link(page, /\b14\b.*Not played/));
      await hear(page, /Mar.*2022\. Guess any/);

      await press(button(page, 'Hint'));
      for (const step of [/^How many/, /^Give me/, /^Show the best/]) {
        await expect(button(page, step)).toBeEnabled();
        await press(button(page, step));
      }
      await see(told(page, /best guess (found )?is/));
      await close();
      await guess('spill');
      await hear(page, /S correct.*You found SPILL/);
      await see(heading(page, 'You got it!'));

      await press(button(page, /^Review$/));
      await expect(sheet(page)).toContainText('→ found');
      await close();
      await press(button(page, 'Share'));
      await press(button(page, 'Copy'));
      await see(told(page, /./));
      await close();

      await press(button(page, 'Statistics'));
      const text = await takeFile(hands, button(page, 'Export'));
      await chooseFile(hands, button(page, 'Import'), 'half.json', text.slice(0, 20));
      await press(page.getByRole('radio', { name: 'Daily' }));
      await see(told(page, 'half.json is not a Sprout Arcade backup'));
      await close();

      await press(button(page, /change mode/));
      await press(button(page, /^Archive/));
      await press(button(page, 'Earlier month'));
      await see(link(page, /\b14\b.*Won in 1/));
      await close();
      await press(button(page, 'Keep playing'));
      await hear(page, 'Practice · 5 letters');
    });

    test('each mode is chosen, and tells of a guess on each board', async ({ page }) => {
      const { press, guess, see } = playerOf(page, hands);
      await play(page, DAY_72);
      for (const [mode, word, news] of [
        ['4 letters', 'oxes', /S \w+\. 5 guesses left/],
        ['Evasive', 'xylyl', '7 guesses left'],
        ['Two boards', 'xylyl', /Board 2\. Guess 1: X \w+, .* 6 guesses left/],
        ['Four boards', 'xylyl', /Board 4\. Guess 1: X \w+, .* 8 guesses left/],
      ] as const) {
        await press(button(page, /change mode/));
        await press(link(page, new RegExp(`^${mode}`)));
        await hear(page, `${mode}. Guess any`);
        await expect(page.getByRole('main')).toBeFocused();
        await guess(word);
        await hear(page, news);
      }
      await guess('z');
      await hear(page, 'A guess needs 5 letters');
      await see(key(page, 'X .* on board 4'));
    });

    test('hard mode is set, and a challenge is made', async ({ page }) => {
      const { press, guess, enter, close, see } = playerOf(page, hands);
      await play(page, DAY_72);
      await press(button(page, 'How to play'));
      await close();
      await press(button(page, 'Settings'));
      await press(page.getByRole('switch', { name: 'Hard mode' }));
      await close();
      await guess('speed');
      await guess('crane');
      await hear(page, 'Hard mode: letter 1 must be S');

      await press(button(page, /change mode/));
      await press(button(page, /^Challenge/));
      await enter(page.getByLabel('Your word'), 'garde');
      await see(told(page, 'not in the word list'));
      await enter(page.getByLabel('Your word'), 'n');
      await see(told(page, 'The link'));
    });

    test('the helper’s rows are added, coloured and removed', async ({ page }) => {
      const { press, enter, see } = playerOf(page, hands);
      await play(page, DAY_72);
      await press(button(page, /change mode/));
      await press(button(page, /^Helper/));
      await see(button(page, 'Add SLATE'));
      await enter(page.getByLabel('Your guess'), 'fuzzy');
      await press(button(page, 'F absent'));
      await expect(told(page, 'Guess 1: F elsewhere, U absent')).toBeAttached();
      await press(button(page, 'Remove FUZZY'));
      await press(page.getByRole('radio', { name: '6' }));
      await expect(told(page, 'Try SATIRE')).toBeVisible();
    });

    test('a class game is joined, dropped by its server, and begun again', async ({ page }) => {
      const { press, guess, see } = playerOf(page, hands);
      await hostClass(page, [{ json: { reply_status: 2, guess_results: [] } }]);
      await play(page, '/wordle');
      await press(link(page, 'Join the class game'));
      await hear(page, 'Class game. Guess any');
      await see(key(page, 'Ç'));
      await expect(button(page, 'Hint')).toHaveCount(0);
      await guess('crane');
      await hear(page, 'It does not count as a loss');
      await see(heading(page, 'This game has closed'));
      await expect(button(page, /Share|Review/)).toHaveCount(0);
      await press(button(page, 'Play again'));
      await hear(page, 'Class game. Guess any');
    });

    test('a broken link and a failed coach each say so, and have a way out', async ({ page }) => {
      const { press, close, see } = playerOf(page, hands);
      await page.route('**/coach-worker*', (route) => route.abort());
      await page.goto('/wordle#challenge=broken');
      await hear(page, 'This challenge will not open');
      await see(heading(page, 'This challenge will not open'));
      await press(button(page, 'Today’s word'));
      await press(button(page, 'Hint'));
      await see(told(page, 'The coach had to stop'));
      await close();
    });
  });
}

test('the focus outlasts the keys on the screen, and a second refusal is told too', async ({
  page,
}) => {
  const { press, see } = playerOf(page, HANDS[0]!);
  await play(page, DAY_72, 'spil\n');
  await hear(page, 'A guess needs 5 letters');
  const first = await page.getByRole('status').textContent();
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('status').textContent()).not.toBe(first);
  await press(key(page, 'L'));
  await press(key(page, 'Enter'));
  await see(heading(page, 'You got it!'));
});
