// Every flow of Sproutle, by keyboard alone and by touch alone, as the live region tells it.
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { PHONE, test } from './fixtures.js';
import { button, DAY_72, hostClass, key, play, sheet } from './wordle-page.js';

/** More than any screen has stops. */
const MOST_TABS = 60;

interface Player {
  use: (control: Locator) => Promise<void>;
  guess: (word: string) => Promise<void>;
  /** Fills a text field, and submits it. */
  enter: (field: Locator, text: string) => Promise<void>;
  close: () => Promise<void>;
  /** Waits for something to show, and checks the screen that it is on. */
  see: (something: Locator) => Promise<void>;
}

function byKeyboard(page: Page): Player {
  const expectFocus = () => expect(page.locator(':focus')).toBeVisible();

  async function tabTo(control: Locator) {
    await expect(control).toBeEnabled();
    const element = await control.elementHandle();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const keys = await element.evaluate((target) => {
        if (target === document.activeElement) return null;
        const place = document.activeElement!.compareDocumentPosition(target);
        return place & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
      });
      if (!keys) break;
      await page.keyboard.press(keys);
    }
    await expect(control).toHaveCSS('outline-style', 'solid');
  }

  return {
    async use(control) {
      await tabTo(control);
      const isSwitch = (await control.getAttribute('role')) === 'switch';
      await page.keyboard.press(isSwitch ? 'Space' : 'Enter');
      await expectFocus();
    },
    guess: (word) => page.keyboard.type(`${word}\n`),
    async enter(field, text) {
      await tabTo(field);
      await page.keyboard.type(`${text}\n`);
    },
    async close() {
      await page.keyboard.press('Escape');
      await expect(sheet(page)).toHaveCount(0);
      await expectFocus();
    },
    async see(something) {
      await expect(something).toBeVisible();
      await expectFocus();
    },
  };
}

function byTouch(page: Page): Player {
  return {
    use: (control) => control.tap(),
    async guess(word) {
      for (const name of [...Array.from(word), 'Enter']) await key(page, name).tap();
    },
    async enter(field, text) {
      await field.tap();
      // As a phone's own keyboard does, this sends no keys.
      await page.keyboard.insertText(text);
      await sheet(page).locator('[type=submit]').tap();
    },
    async close() {
      await button(page, 'Close').tap();
      await expect(sheet(page)).toHaveCount(0);
    },
    // The other specs run axe at a desktop's size.
    async see(something) {
      await expect(something).toBeVisible();
      await expectAccessible(page, String(something));
    },
  };
}

const hear = (page: Page, words: string | RegExp) =>
  expect(page.getByRole('status')).toContainText(words);
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
/** What a dialog says aloud. The page's own live region is silent behind one. */
const told = (page: Page, text: string | RegExp) =>
  sheet(page).locator('[aria-live], [role=alert]').filter({ hasText: text });

for (const [name, device, playerOf] of [
  ['keyboard', {}, byKeyboard],
  ['touch', PHONE, byTouch],
] as const) {
  test.describe(`by ${name} alone`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });

    test('a past day is hinted, won, reviewed, shared and counted', async ({ page }) => {
      const { use, guess, close, see } = playerOf(page);
      await page.clock.setFixedTime(new Date(2022, 3, 2, 12));
      await play(page, '/wordle');
      await use(button(page, /change mode/));
      await use(button(page, /^Archive/));
      await use(button(page, 'Earlier month'));
      await use(link(page, /\b14\b.*Not played/));
      await hear(page, /Mar.*2022\. Guess any/);

      await use(button(page, 'Hint'));
      for (const step of [/^How many/, /^Give me/, /^Show the best/]) await use(button(page, step));
      await see(told(page, /best guess (found )?is/));
      await close();
      await guess('spill');
      await hear(page, /S correct.*You found SPILL/);
      await see(heading(page, 'You got it!'));

      await use(button(page, 'Review'));
      await expect(sheet(page)).toContainText('→ found');
      await close();
      await use(button(page, 'Share'));
      await use(button(page, 'Copy'));
      await see(told(page, /./));
      await close();

      await use(button(page, 'Statistics'));
      await Promise.all([page.waitForEvent('download'), use(button(page, 'Export'))]);
      const choosing = page.waitForEvent('filechooser');
      await use(button(page, 'Import'));
      await (await choosing).setFiles(import.meta.filename);
      await see(told(page, 'is not a file of Sproutle statistics'));
      await close();

      await use(button(page, /change mode/));
      await use(button(page, /^Archive/));
      await use(button(page, 'Earlier month'));
      await see(link(page, /\b14\b.*Won in 1/));
      await close();
      await use(button(page, 'Keep playing'));
      await hear(page, 'Practice · 5 letters');
    });

    test('each mode is chosen, and tells of a guess on each board', async ({ page }) => {
      const { use, guess, see } = playerOf(page);
      await play(page, DAY_72);
      for (const [mode, word, news] of [
        ['4 letters', 'oxes', /S \w+\. 5 guesses left/],
        ['Evasive', 'xylyl', '7 guesses left'],
        ['Two boards', 'xylyl', /Board 2\. Guess 1: X \w+, .* 6 guesses left/],
        ['Four boards', 'xylyl', /Board 4\. Guess 1: X \w+, .* 8 guesses left/],
      ] as const) {
        await use(button(page, /change mode/));
        await use(link(page, new RegExp(`^${mode}`)));
        await hear(page, `${mode}. Guess any`);
        await guess(word);
        await hear(page, news);
      }
      await guess('z');
      await hear(page, 'A guess needs 5 letters');
      await see(key(page, 'X .* on board 4'));
    });

    test('hard mode is set, and a challenge is made', async ({ page }) => {
      const { use, guess, enter, close, see } = playerOf(page);
      await play(page, DAY_72);
      await use(button(page, 'How to play'));
      await close();
      await use(button(page, 'Settings'));
      await use(page.getByRole('switch', { name: 'Hard mode' }));
      await close();
      await guess('speed');
      await guess('crane');
      await hear(page, 'Hard mode: letter 1 must be S');

      await use(button(page, /change mode/));
      await use(button(page, /^Challenge/));
      await enter(page.getByLabel('Your word'), 'garde');
      await see(told(page, 'not in the word list'));
      await enter(page.getByLabel('Your word'), 'n');
      await see(told(page, 'The link'));
    });

    test('the helper’s rows are added, coloured and removed', async ({ page }) => {
      const { use, enter, see } = playerOf(page);
      await play(page, DAY_72);
      await use(button(page, /change mode/));
      await use(button(page, /^Helper/));
      await see(button(page, 'Add REAST'));
      await enter(page.getByLabel('Your guess'), 'fuzzy');
      await use(button(page, 'F absent'));
      await expect(button(page, 'F elsewhere')).toBeVisible();
      await use(button(page, 'Remove FUZZY'));
      await expect(told(page, 'The best guess is REAST')).toBeVisible();
    });

    test('a class game is joined, dropped by its server, and begun again', async ({ page }) => {
      const { use, guess, see } = playerOf(page);
      await hostClass(page, [{ json: { reply_status: 2, guess_results: [] } }]);
      await play(page, '/wordle');
      await use(link(page, 'Join the class game'));
      await hear(page, 'Class game. Guess any');
      await see(key(page, 'Ç'));
      await expect(button(page, 'Hint')).toHaveCount(0);
      await guess('crane');
      await hear(page, 'It does not count as a loss');
      await see(heading(page, 'This game has closed'));
      await expect(button(page, /Share|Review/)).toHaveCount(0);
      await use(button(page, 'Play again'));
      await hear(page, 'Class game. Guess any');
    });

    test('a broken link and a failed coach each say so, and have a way out', async ({ page }) => {
      const { use, close, see } = playerOf(page);
      await page.route('**/coach-worker*', (route) => route.abort());
      await page.goto('/wordle#challenge=broken');
      await hear(page, 'This challenge will not open');
      if (name === 'touch') await expectAccessible(page, 'a broken link');
      await use(button(page, 'Today’s word'));
      await use(button(page, 'Hint'));
      await see(told(page, 'The coach had to stop'));
      await close();
    });
  });
}

test('the focus outlasts the keys on the screen, and a second refusal is told too', async ({
  page,
}) => {
  const { use, see } = byKeyboard(page);
  await play(page, DAY_72, 'spil\n');
  await hear(page, 'A guess needs 5 letters');
  const first = await page.getByRole('status').textContent();
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('status').textContent()).not.toBe(first);
  await use(key(page, 'L'));
  await use(key(page, 'Enter'));
  await see(heading(page, 'You got it!'));
});
