// Homework with the teacher's laptop off: a link on a static host, and a file on disk.
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { PHONE } from './fixtures.js';
import { test } from './static-host.js';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function setHomework(page: Page, site: string, title: string, list: string, way: string) {
  await page.goto(`${site}lessons?list=week`);
  await page.getByLabel('Title').fill(title);
  await page.getByLabel('Words, one a line').fill(list);
  await page.getByRole('region', { name: way }).getByRole('button', { name: 'Homework' }).click();
}

async function begin(page: Page, name: string) {
  await page.getByLabel('Your first name').fill(name);
  await button(page, 'Start').click();
}

/** Copies the receipt by its button, and pastes it into the results at an address. */
async function handIn(page: Page, results: string) {
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.context().setOffline(false);
  await page.goto(results);
  await button(page, 'Paste receipts').click();
  await page.getByRole('dialog').getByRole('textbox').press('ControlOrMeta+v');
  await button(page, 'Add to the results').click();
  await expect(page.getByText('Added 1 receipt.')).toBeVisible();
}

test('the file plays from disk with no network, and a list’s text stays text', async ({
  page,
  site,
}, testInfo) => {
  const [title, clue] = ['</title></script><b>$&', '</script><!--<i>a pal'];
  await setHomework(page, site.url, title, `friend, ${clue}`, 'Spell it');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download the file').click();
  const [file, results] = [testInfo.outputPath('homework.html'), page.url()];
  await (await downloading).saveAs(file);
  // The longest list adds less than 100 kB.
  expect(statSync(file).size).toBeLessThan(900_000);

  const complaints: string[] = [];
  page.on('console', (message) => complaints.push(message.text()));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await begin(page, 'Ada');
  await expect(page.locator('[data-clue]')).toHaveText(clue);
  await page.keyboard.type('freind\n');
  await page.reload();
  await expect(page.getByText('Not yet! 5 tries left.')).toBeVisible();
  for (let round = 0; round < 2; round++) {
    await expect(button(page, 'Check')).toBeVisible();
    await page.keyboard.type('friend\n');
  }
  await expect(page.getByText('You wrote: freind')).toBeVisible();
  // Whatever the file tried to fetch would be blocked by its policy, and reported there.
  expect(complaints).toEqual([]);
  await handIn(page, results);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the link plays under a sub-path over plain HTTP, for one pupil after another', async ({
    page,
    site,
  }) => {
    const pairs = new Map([
      ['כלב', 'dog'],
      ['חתול', 'cat'],
      ['ציפור', 'a bird, which has feathers and a beak and lays eggs, '.repeat(3).trim()],
    ]);
    const list = [...pairs].map((pair) => pair.join('\t')).join('\n');
    await setHomework(page, site.url.replace('127.0.0.1', 'classroom.test'), '', list, 'Match it');
    await expect(page.getByLabel('Homework link')).toHaveValue(/\/school\/games\/homework#1/);
    const [link, results] = [await page.getByLabel('Homework link').inputValue(), page.url()];
    await page.goto(link.slice(0, -3));
    await expect(page.getByText('as when a link is cut short')).toBeVisible();
    await page.goto(link);
    await begin(page, 'Ada');

    for (let turn = 1; turn <= pairs.size; turn++) {
      await expect(page.getByRole('banner')).toContainText(`${turn} of 3`);
      await expect(page.getByRole('group').getByRole('button')).toHaveCount(4);
      for (const [word, clue] of pairs) {
        if ((await button(page, word).or(button(page, clue)).count()) < 2) continue;
        await button(page, word).tap();
        await button(page, clue).tap();
        break;
      }
      if (turn === 1) await page.reload();
    }
    await button(page, 'Someone else’s turn').tap();
    await button(page, 'Pass it on').tap();
    await begin(page, 'Ben');
    await expect(page.getByRole('banner')).toContainText('1 of 3');

    // As in a new tab, which cannot know who is holding the phone.
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await button(page, 'No, I am someone else').tap();
    await begin(page, 'ada');
    await expect(page.getByText('3 of 3 right first time')).toBeVisible();
    await handIn(page, results);
  });
});
