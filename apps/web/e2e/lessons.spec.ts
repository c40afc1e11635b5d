// The teacher's screens with real pupils: the built `arcade serve` over plain HTTP, and a static copy.
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.js';
import { PHONE } from './fixtures.js';
import { test } from './room-page.js';
import { holdShields, releaseShields } from './shields.js';
import { test as withStaticHost } from './static-host.js';

const KEY = 'the-key-of-this-school';
const WORDS = new Map([
  ['peace', 'שלום'],
  ['book', 'ספר'],
  ['dog', 'כלב'],
]);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const region = (page: Page, name: string) => page.getByRole('region', { name });
const wordsBox = (page: Page) => page.getByLabel('Words, one a line');

async function submit(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** Taps a button twice, with time between for an answer, and counts the commands that it sends. */
async function tapTwice(page: Page, name: string, nameAfter: string) {
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  let commands = 0;
  page.on('request', (request) => (commands += Number(request.url().endsWith('/commands'))));
  await holdShields(page);
  await page.mouse.click(x + width - 20, y + height / 2);
  await expect(button(page, nameAfter)).toBeVisible();
  await page.mouse.click(x + width - 20, y + height / 2);
  await releaseShields(page);
  return commands;
}

async function tapOut(pupil: Page, text: string) {
  const keys = pupil.getByRole('group', { name: 'Keyboard' });
  for (const letter of text)
    await keys.getByRole('button', { name: new RegExp(`^${letter}( |$)`) }).tap();
  await button(pupil, 'Check').tap();
}

/** Spells the word whose clue is shown on the screen's keys, after any slip that is given for it. */
async function spell(pupil: Page, slips: Record<string, string> = {}) {
  await expect(button(pupil, 'Check')).toBeVisible();
  const clue = await pupil.locator('[data-clue]').innerText();
  const slip = slips[clue];
  if (slip) {
    await tapOut(pupil, slip);
    await expect(pupil.getByText('Not yet').first()).toBeVisible();
  }
  await tapOut(pupil, WORDS.get(clue)!);
  await expect(button(pupil, 'Check')).toBeHidden();
  // A found word also moves on by itself, so the button may have gone.
  await pupil.evaluate(() =>
    Array.from(document.querySelectorAll('button'))
      .find(({ innerText }) => innerText.startsWith('Next'))
      ?.click(),
  );
}

test.use({ flags: `--teacher-key ${KEY}`, reducedMotion: 'reduce' });

test('a class spells a Hebrew list on phones, and the teacher sees who needs help', async ({
  page: teacher,
  arcade,
  otherBrowser,
}) => {
  await teacher.goto(`${arcade.url}/lessons#key=${KEY}`);
  await wordsBox(teacher).fill([...WORDS].map(([clue, word]) => `${word} - ${clue}`).join('\n'));
  await region(teacher, 'Spell it').getByRole('button', { name: 'Start in class' }).click();
  const code = (await teacher.getByTestId('join-code').innerText()).replace(/\s/, '');
  await expect(teacher).toHaveURL(`${arcade.url}/lessons?projector=${code}`);
  expect(await teacher.evaluate(() => isSecureContext)).toBe(false);

  // One pupil copies the projector's own address, and the other types the code.
  const phone = { ...PHONE, reducedMotion: 'reduce', serviceWorkers: 'block' } as const;
  const [noa, tal] = [await otherBrowser(phone), await otherBrowser(phone)];
  await noa.goto(teacher.url());
  await noa.getByRole('link', { name: 'Join a lesson' }).tap();
  await submit(noa, 'Your first name', 'נועה');
  await expect(heading(noa, 'You’re in')).toBeVisible();
  await tal.goto(`${arcade.url}/join`);
  await tal.getByLabel('Class code').fill(code.toLowerCase());
  await submit(tal, 'Your first name', 'Poo');
  await button(teacher, 'Poo: 0 of 3').click();
  await submit(teacher, 'Name', 'Tal');
  await expect(heading(tal, 'You’re in, Tal!')).toBeVisible();
  await button(teacher, 'Start').click();

  await spell(tal);
  await expect(button(teacher, 'Tal: 1 of 3')).toBeVisible();
  for (let turn = 0; turn < 3; turn++) await spell(noa, { peace: 'שלם', dog: 'ללב' });
  for (let turn = 0; turn < 2; turn++) await spell(noa);
  await expect(heading(noa, 'Well done')).toBeVisible();
  await expect(heading(teacher, '1 of 2 has finished')).toBeVisible();

  // Tal carries on elsewhere, with the code that the teacher looks up.
  await button(teacher, 'Tal: 1 of 3').click();
  await button(teacher, 'Show personal code').click();
  const personalCode = await teacher
    .getByText(/^\w{3}\s\w{3}$/)
    .last()
    .innerText();
  await teacher.keyboard.press('Escape');
  await tal.evaluate(() => [localStorage, sessionStorage].forEach((each) => each.clear()));
  await tal.reload();
  await button(tal, 'I have played before').tap();
  await submit(tal, 'Your own code', personalCode);
  await expect(tal.getByText('2 of 3').first()).toBeVisible();

  await button(teacher, 'Hide names').click();
  await expect(button(teacher, 'Pupil 2: 1 of 3')).toBeVisible();
  expect(await tapTwice(teacher, 'Close the lesson', 'Reopen')).toBe(1);
  await expect(heading(tal, 'This lesson is closed')).toBeVisible();
  await teacher.getByRole('link', { name: 'Results', exact: true }).click();
  await expect(region(teacher, 'Who needs help')).toContainText('Pupil 1 2 of 3');
  await button(teacher, 'Show names').click();
  await expect(region(teacher, 'Who needs help')).toContainText('נועה 2 of 3');
  await expect(region(teacher, 'Commonest misspellings')).toContainText('שלם שלום 1');
  await expect(region(teacher, 'Not finished')).toContainText('Tal 1 of 3');
  await expectAccessible(teacher, 'the results');

  const download = teacher.waitForEvent('download');
  await button(teacher, 'Download CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /"נועה",1,2,7,"Yes","No","✗ שלם","✓","✗ ללב"/,
  );
  await button(teacher, 'New list of missed words').click();
  await expect(wordsBox(teacher)).toHaveValue(/^((שלום, peace|כלב, dog)\n?){2}$/);

  await teacher.goBack();
  await button(teacher, 'Lesson settings').click();
  await button(teacher, 'Delete the lesson').click();
  await button(teacher, 'Delete for good').click();
  await expect(heading(teacher, 'Your lists')).toBeVisible();
  await expect(heading(tal, 'You are no longer in this lesson')).toBeVisible();
});

withStaticHost(
  'with no server, a list outlives a reload and a file, and its homework comes back as a receipt',
  async ({ page, site }) => {
    await page.goto(`${site.url}lessons`);
    await expect(heading(page, 'No server answers')).toBeVisible();
    await wordsBox(page).fill('friend, "half a clue');
    const typed = page.url();
    const file = { name: 'Pets.csv', mimeType: 'text/csv', buffer: Buffer.from('cat;a pet\n') };
    await page.locator('input[type=file]').setInputFiles(file);
    await expect(page.getByLabel('Title')).toHaveValue('Pets');
    await region(page, 'Spell it').getByRole('button', { name: 'Homework' }).click();
    const link = await page.getByLabel('Homework link').inputValue();
    const results = page.url();

    await page.goto(link);
    await submit(page, 'Your first name', 'Ada');
    await expect(button(page, 'Check')).toBeVisible();
    await page.keyboard.type('cat\n');
    await expect(heading(page, 'Well done')).toBeVisible();
    const receipt = await page.getByRole('textbox').inputValue();

    await page.goto(results);
    await button(page, 'Paste receipts').click();
    await page.getByLabel('Receipts', { exact: true }).fill(`Mum: ${receipt}\n> ${receipt}`);
    await button(page, 'Add to the results').click();
    await button(page, 'See the results').click();
    await expect(page.getByRole('row')).toHaveText([/cat/, 'Ada Self-reported1/1✓']);
    await page.goto(typed);
    await expect(wordsBox(page)).toHaveValue('friend, "half a clue');
  },
);
