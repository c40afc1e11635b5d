import { expect, test, type Page } from '@playwright/test';
import { button, key, play, shown } from './wordle-page.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Joins a class whose server describes its word so, and takes any guess as a win. */
async function join(page: Page, letters: string[], game: { length: number }) {
  const about = { hosted: true, letters, same_word: false };
  const won = { reply_status: 3, guess_results: Array<number>(game.length).fill(0) };
  await page.route('**/api/v1/class', (route) => route.fulfill({ json: about }));
  await page.route('**/connect', (route) => route.fulfill({ json: { user_id: 7 } }));
  await page.route('**/games/7', (route) => route.fulfill({ json: { guess_count: 0, ...game } }));
  await page.route('**/guess', (route) => route.fulfill({ json: won }));
  await play(page, '/wordle?mode=class');
}

/** Drives the browser's own input method, so the page gets real composition events. */
async function inputMethod(page: Page) {
  const session = await page.context().newCDPSession(page);
  await expect(page.getByLabel('Type your guess')).toBeFocused();
  return {
    compose: (text: string) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    commit: (text: string) => session.send('Input.insertText', { text }),
  };
}

const row = (page: Page) => page.locator('li[aria-current=true]');
const tiles = (page: Page) => row(page).locator('[style*="--place"]');

test('dead keys, real keys and keys on the screen type one word between them', async ({ page }) => {
  await join(page, ['e', 'l', 'v', 'è', 'é', 'ê'], { length: 5 });
  const { compose, commit } = await inputMethod(page);
  await compose('´');
  await commit('é');
  await key(page, 'L').click();
  await expect(page.getByLabel('Type your guess')).toBeFocused();
  await compose('`');
  await commit('è');
  await page.keyboard.type('x');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('ve\n');
  await expect(shown(page, 'You found ÉLÈVE')).toBeVisible();
});

test('an input method shows in the row while it composes', async ({ page }) => {
  await join(page, ['교', '학'], { length: 2 });
  const { compose, commit } = await inputMethod(page);
  await compose('ㅎ');
  await compose('하');
  await expect(tiles(page)).toHaveText(['하', '']);
  await commit('학');
  await compose('교');
  await expect(tiles(page)).toHaveText(['학', '교']);
  await commit('교');
  await page.keyboard.press('Enter');
  await expect(shown(page, 'You found 학교')).toBeVisible();
});

test('Turkish letters get their own capitals', async ({ page }) => {
  await join(page, ['i', 'k', 'l', 'ı'], { length: 4 });
  await page.keyboard.type('İlI');
  await expect(tiles(page)).toHaveText(['İ', 'L', 'I', '']);
  await key(page, 'İ').click();
  await page.keyboard.press('Enter');
  await expect(shown(page, 'You found İLIİ')).toBeVisible();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('14 Hebrew letters and a hyphen fit, from right to left', async ({ page }) => {
    const marks = Array.from({ length: 15 }, (_, place) => (place === 3 ? '־' : ''));
    const game = { length: 14, marks, direction: 'rtl' };
    await join(page, ['א', 'ב'], game);
    await expect(row(page)).toBeInViewport({ ratio: 1 });
    const xOf = async (found: ReturnType<typeof row>) => (await found.boundingBox())!.x;
    expect(await xOf(tiles(page).first())).toBeGreaterThan(await xOf(tiles(page).last()));
    expect(await xOf(key(page, 'א'))).toBeGreaterThan(await xOf(key(page, 'ב')));
    await button(page, 'this device’s keyboard').tap();
    await expect(page.locator('input:focus')).toHaveAttribute('inputmode', 'text');
  });

  test('the result has room where the keyboard was one row', async ({ page }) => {
    await join(page, ['א', 'ב'], { length: 2 });
    await page.keyboard.type('אב\n');
    await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
  });

  test('a tap on the row lets the phone’s keyboard compose a whole word', async ({ page }) => {
    await play(page, '/wordle?day=72');
    await row(page).tap();
    const { compose, commit } = await inputMethod(page);
    await compose('spil');
    await expect(tiles(page)).toHaveText(['S', 'P', 'I', 'L', '']);
    await commit('spill ');
    await page.keyboard.press('Enter');
    await expect(shown(page, 'You found SPILL')).toBeVisible();
  });
});
