import type { Page } from '@playwright/test';

/** Its word is SPILL. */
export const DAY_72 = '/wordle?day=72';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const sheet = (page: Page) => page.getByRole('dialog');
export const shown = (page: Page, text: string) => page.getByRole('main').getByText(text);

const keyboard = (page: Page) => page.getByRole('group', { name: 'Keyboard' });

/** A key on the screen, whatever is known of its letter. */
export const key = (page: Page, name: string) =>
  keyboard(page).getByRole('button', { name: new RegExp(`^${name}( |$)`, 'i') });

/** Opens a game, and types at it. */
export async function play(page: Page, address: string, keys = '') {
  await page.goto(address);
  await keyboard(page).waitFor();
  await page.keyboard.type(keys);
}

/** Stands in for a teacher's server, which answers guesses with these replies in turn. */
export async function hostClass(page: Page, replies: { status?: number; json?: object }[]) {
  const about = { hosted: true, letters: ['e', 'i', 'k', 'ç'], same_word: false };
  await page.route('**/api/v1/class', (route) => route.fulfill({ json: about }));
  await page.route('**/connect', (route) => route.fulfill({ json: { user_id: 7 } }));
  await page.route('**/games/7', (route) => route.fulfill({ json: { length: 5, guess_count: 0 } }));
  await page.route('**/guess', (route) => route.fulfill(replies.shift()));
}
