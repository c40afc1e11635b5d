// What can befall one pupil's device in class. The teacher here is a program.
import { expect, type Page } from '@playwright/test';
import { withArcade } from './arcade-server.js';
import { expectAccessible } from './axe.js';
import { PHONE, test } from './fixtures.js';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const ACTIVITY = {
  kind: 'spell',
  title: 'Week 3',
  voice: 'en-GB',
  words: [{ word: 'don’t', clue: '' }],
};

/** Runs in the page. Its one voice is online once `isOnline` is set, and what it says is listed. */
function fakeVoice() {
  const localService = localStorage.getItem('isOnline') === null;
  const said: string[] = [];
  Object.assign(window, { said });
  Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', { writable: true });
  Object.assign(speechSynthesis, {
    getVoices: () => [{ name: 'Test', lang: 'en-GB', default: true, localService }],
    speak: ({ text }: SpeechSynthesisUtterance) => said.push(text),
  });
}

test.use(PHONE);

test('a shared tablet reads aloud, outlasts a restart, and is passed on', ({ page }) =>
  withArcade(
    'pupil',
    async ({ url, kill, revive }) => {
      const api = `${url.replace('classroom.test', '127.0.0.1')}/api/v1/lessons`;
      const made = await page.request.post(api, { data: { activity: ACTIVITY } });
      const { secret, view } = (await made.json()) as { secret: string; view: { code: string } };
      const headers = { authorization: `Bearer ${secret}` };
      const command = (data: object) =>
        page.request.post(`${api}/${view.code}/commands`, { headers, data });
      const results = () => page.request.get(`${api}/${view.code}`, { headers });
      const said = () => page.evaluate(() => Reflect.get(window, 'said') as string[]);

      await page.addInitScript(fakeVoice);
      await page.goto(url);
      await page.getByRole('link', { name: /Join a lesson/ }).tap();
      await page.getByLabel('Class code').fill(view.code.toLowerCase());
      await page.getByLabel('Your first name').fill('Ada');
      await button(page, 'Join').tap();
      await expect.poll(said).toEqual(['don’t']);
      await expect(page.locator('body')).not.toContainText(/don.t/i);

      await kill();
      for (const key of ['D', 'O', 'N', 'T', "'", 'Check']) await button(page, key).tap();
      await expect(page.getByText('Reconnecting…')).toBeVisible();
      await revive();
      await expect(page.getByText('Not yet! 5 tries left.')).toBeVisible();
      await expectAccessible(page);

      const { pupils } = (await (await results()).json()) as {
        pupils: [{ id: number; personalCode: string }];
      };
      const [{ id, personalCode }] = pupils;
      await command({ type: 'rename', id, name: 'Ada L' });
      await expect(page.getByText('Your teacher changed your name to Ada L.')).toBeVisible();
      await button(page, 'Ada L: menu').tap();
      await button(page, 'Someone else’s turn').tap();
      await button(page, 'Pass it on').tap();

      await page.evaluate(() => localStorage.setItem('isOnline', ''));
      await page.reload();
      await page.getByLabel('Your first name').fill('Ben');
      await button(page, 'Join').tap();
      await expect(page.getByRole('heading', { name: 'Guess the hidden word' })).toBeVisible();
      expect(await said()).toEqual([]);
      await command({ type: 'close' });
      await expect(page.getByRole('heading', { name: 'This lesson is closed' })).toBeVisible();
      await command({ type: 'open' });
      await command({ type: 'remove', id: id + 1 });

      await button(page, 'Join again').tap();
      await button(page, 'I have played before').tap();
      await page.getByLabel('Your own code').fill(personalCode);
      await button(page, 'Carry on').tap();
      await expect(page.getByText('Not yet! 5 tries left.')).toBeVisible();
    },
    ['--open-lessons'],
  ));
