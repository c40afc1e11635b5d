import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { ARCADE, withArcade } from './arcade-server.js';
import { expectAccessible } from './axe.js';
import { button, cards, hasDeck, tile } from './maker-page.js';
import { test as base } from './static-host.js';

// Under `arcade serve`: its content security policy, and plain HTTP.
const test = base.extend<object, { classroom: string }>({
  classroom: [
    ({ browserName }, use) => withArcade(browserName, ({ url }) => use(url)),
    { scope: 'worker' },
  ],
  baseURL: ({ classroom }, use) => use(classroom),
});

const drawings = (page: Page) =>
  cards(page).evaluateAll((all) => all.map((card) => card.innerHTML));
const differences = (a: string[], b: string[]) => a.filter((card, at) => card !== b[at]).length;

async function openStarter(page: Page) {
  await page.goto('/maker');
  await page.getByRole('radio', { name: 'Starter' }).click();
  await hasDeck(page, '7 cards of 3');
}

async function save(page: Page, label: string) {
  if (label !== 'Download PDF') await button(page, 'More').click();
  const downloading = page.waitForEvent('download');
  await button(page, label).click();
  const download = await downloading;
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

async function choose(page: Page, label: string, path: string) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await choosing).setFiles(path);
}

const pageCount = ({ bytes }: { bytes: Buffer }) =>
  bytes.toString('latin1').match(/\/Type \/Page\b/g)?.length;

test('the classic deck is a PDF two clicks from the home page', async ({ page }) => {
  const complaints: string[] = [];
  page.on('console', (line) => {
    if (line.type() === 'error') complaints.push(line.text());
  });
  await page.goto('/');
  await page.getByRole('link', { name: /Deck maker/ }).click();
  expect(pageCount(await save(page, 'Download PDF'))).toBe(11);
  await expect(cards(page)).toHaveCount(57);
  expect(complaints).toEqual([]);
});

test('a folder of thirty makes 25 cards, names a bad file, and sends nothing', async ({ page }) => {
  const folder = test.info().outputPath('class');
  mkdirSync(folder, { recursive: true });
  for (let at = 0; at < 30; at++) writeFileSync(join(folder, `pupil ${at}.svg`), tile(at * 12));
  for (const name of ['Thumbs.db', 'torn.png']) writeFileSync(join(folder, name), 'no picture');
  const sent: string[] = [];
  await openStarter(page);
  page.on('request', (request) => sent.push(`${request.method()} ${request.url()}`));

  await choose(page, 'Folder', folder);
  await hasDeck(page, '25 cards of 6');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([/^torn\.png cannot/]);
  await expect(page.getByText('One more symbol makes the full deck of 31 cards.')).toBeVisible();
  await page.getByRole('switch', { name: /Fill up/ }).click();
  await hasDeck(page, '31 cards of 6');
  await page.getByLabel('Number of cards').fill('12');
  expect(pageCount(await save(page, 'Download PDF'))).toBe(3);
  expect(sent.filter((line) => !/^GET (blob:|.*\/assets\/)/.test(line))).toEqual([]);
});

test('a set shows as chosen while it loads', async ({ page }) => {
  await openStarter(page);
  await page.route('**/food.generated-*.js', () => undefined);
  await page.getByRole('radio', { name: 'Food' }).check();
  await expect(page.getByText('Opening…')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Food' })).toBeChecked();
});

test('symbols that are on no card are counted beside the download', async ({ page }) => {
  await openStarter(page);
  await button(page, 'Words').click();
  await page.getByRole('textbox', { name: /^Words/ }).fill('a\nb\nc\nd\ne\nf\ng\nh\ni');
  await button(page, 'Add 9 words').click();
  await expect(page.getByText('2 of your symbols are on no card.')).toBeInViewport();
});

test('the command prints the same cards from a project, which outlasts a reload', async ({
  page,
}) => {
  await openStarter(page);
  await button(page, 'Words').click();
  await page
    .getByRole('textbox', { name: /^Words/ })
    .fill('Word\ncœur\nŁódź\n熊猫\n<b>&\n=1+1\nшар\nᏣᎳᎩ');
  await expect(page.getByRole('dialog')).toContainText('Set “Header rows” to 1 to skip it');
  await page.getByLabel('Header rows').selectOption({ label: '1' });
  await button(page, 'Add 7 words').click();
  await expect(page.getByRole('alert')).toContainText('"ᏣᎳᎩ" cannot be printed');
  const dataTransfer = await page.evaluateHandle((svg) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([svg], 'tile.svg'));
    return transfer;
  }, tile(0));
  await page.getByRole('main').dispatchEvent('dragenter', { dataTransfer });
  await page.getByText('Drop pictures').waitFor();
  await expectAccessible(page, 'a file held over the page');
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('You have added 7 symbols')).toBeVisible();
  await page.getByRole('switch', { name: /Match pictures/ }).click();
  await hasDeck(page, '7 cards of 3');

  const project = await save(page, 'Save project');
  await page.reload();
  await hasDeck(page, '7 cards of 3');
  const outputs = ['card.svg', 'names.csv'].flatMap((name) => ['-o', test.info().outputPath(name)]);
  execFileSync(process.execPath, [
    ARCADE,
    'dobble',
    'print',
    '--project',
    project.path,
    ...outputs,
  ]);
  const printed = (name: string) => readFileSync(test.info().outputPath(name), 'utf8');
  const zipped = Object.entries(unzipSync((await save(page, 'SVG')).bytes));
  expect(zipped).toHaveLength(7);
  for (const [name, bytes] of zipped) expect(strFromU8(bytes)).toBe(printed(name));
  expect((await save(page, 'CSV')).bytes.toString()).toBe(printed('names.csv'));
  const png = unzipSync((await save(page, 'PNG')).bytes)['card-7.png']!;
  expect(Buffer.from(png).readUInt32BE(16)).toBe(1004);
  expect(Buffer.from(png).includes(Buffer.from('pHYs\0\0.#'))).toBe(true);

  await button(page, 'Remove all mine').click();
  await button(page, 'More').click();
  await choose(page, 'Open project', project.path);
  await expect(page.getByText('You have added 7 symbols')).toBeVisible();
  expect((await save(page, 'Save project')).bytes.equals(project.bytes)).toBe(true);
  await button(page, 'Play this deck on screen').click();
  await expect(page.getByRole('main')).toContainText(/Home-made\s*7 cards of 3/);
});

test('two pasted columns in any script make two packs, whose lost cards print alone', async ({
  page,
}) => {
  await openStarter(page);
  await button(page, 'Words').click();
  const list = 'كلب\tdog\n고양이\tcat\nकिताब\tbook\n🐕\tDog';
  await page.getByRole('textbox', { name: /^Words/ }).fill(list);
  await button(page, 'Use two columns as pairs').click();
  await button(page, 'Add 4 pairs').click();
  await hasDeck(page, '2 packs of 3 cards of 2');
  await expect(page.getByText('كلب → dog, 🐕 → Dog')).toBeVisible();
  await button(page, 'Make the next deal').click();
  await expect(button(page, /^Blue card .*🐕/)).toHaveCount(2);

  await button(page, 'Edit').click();
  const picture = test.info().outputPath('tile.svg');
  writeFileSync(picture, tile(0));
  await choose(page, 'Choose a picture: Row 2, Second side', picture);
  await button(page, 'Remove the picture: Row 2, Second side').waitFor();
  await expectAccessible(page, 'the table of symbols');
  await button(page, 'Save').click();
  await expect(button(page, /^Orange card/).locator('image')).toHaveCount(2);
  expect(pageCount(await save(page, 'Download PDF'))).toBe(3);

  await page.getByLabel('Card size (mm)').fill('500');
  await page.keyboard.press('Tab');
  await expect(page.getByText('Correct “Card size (mm)” before saving.')).toBeVisible();
  await expect(button(page, 'Download PDF')).toBeDisabled();

  await button(page, 'Mend a deck').click();
  await page.getByRole('radio', { name: 'This page’s' }).check();
  const left = '🐕,고양이\n🐕,किताब\n고양이,किताब\ndog,cat\ndog,book';
  await page.getByRole('textbox', { name: /^One card/ }).fill(left);
  await button(page, 'Find the missing cards').click();
  await expect(page.getByText('One card was missing from the 6.')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download a PDF of the lost card').click();
  expect(pageCount({ bytes: readFileSync(await (await downloading).path()) })).toBe(1);
});

test('a reshuffle moves one card, a swap only its three, and each can be undone', async ({
  page,
}) => {
  await openStarter(page);
  const before = await drawings(page);
  await cards(page).first().press('Enter');
  await button(page, 'Reshuffle this card').press('Enter');
  const reshuffled = await drawings(page);
  expect(differences(before, reshuffled)).toBe(1);

  await page.getByRole('dialog').getByRole('listitem').first().getByRole('button').press('Enter');
  await page.getByLabel('Swap for a word').fill('Granny');
  await page.keyboard.press('Enter');
  await expect(button(page, /^Card .*Granny/)).toHaveCount(3);
  await expect(cards(page).first()).toBeFocused();
  expect(differences(reshuffled, await drawings(page))).toBe(3);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await drawings(page)).toEqual(before);
});

test('damaged work is set aside, and blocked storage stops nothing', async ({ page }) => {
  await openStarter(page);
  const storedValues = (damage?: string) =>
    page.evaluate(async (text) => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('sprout-arcade'));
      const store = database.transaction('maker', 'readwrite').objectStore('maker');
      if (text) store.put(text, 'maker-project.deck.json');
      return done<unknown[]>(store.getAll());
    }, damage);
  await storedValues('{"cut short');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await hasDeck(page, '7 cards of 3');
  expect(await storedValues()).toContain('{"cut short');

  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await openStarter(page);
  await expect(page.getByRole('alert')).toContainText('could not be read');
  expect(pageCount(await save(page, 'Download PDF'))).toBe(3);
});

test('a backup carries unfinished work to another browser', async ({ page, browser, baseURL }) => {
  await openStarter(page);
  await button(page, 'Words').click();
  await page.getByRole('textbox', { name: /^Words/ }).fill('sun\nmoon');
  await button(page, 'Add 2 words').click();
  await page.getByText('No cards yet').waitFor();
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: /Deck maker/ }).waitFor();
  await button(page, 'Settings').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  const file = test.info().outputPath('backup.json');
  await (await downloading).saveAs(file);

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await openStarter(other);
  await other.getByRole('link', { name: 'All games' }).click();
  await other.getByRole('link', { name: /Deck maker/ }).waitFor();
  await button(other, 'Settings').click();
  await choose(other, 'Import', file);
  await expect(other.getByRole('status')).toContainText('left as before: the deck maker’s work');
  await other.getByRole('button', { name: 'Take from the file' }).press('Enter');
  await button(other, 'Replace').press('Enter');
  await expect(other.getByRole('status')).toContainText('Replaced or deleted: the deck maker’s');
  await other.goto('/maker');
  await expect(other.getByText('You have added 2 symbols')).toBeVisible();
  await expect(other.getByText('No cards yet')).toBeVisible();
  await other.close();
});

test.describe('after one visit to the home page', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a built-in deck prints with the host gone', async ({ page, site }) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const cached = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]!);
      return (await cache.keys()).map(({ url }) => url).join();
    });
    expect(cached).toContain('noto-sans-latin');
    expect(cached).not.toContain('chinese');
    site.stop();
    await page.goto(`${site.url}maker`);
    await page.getByRole('radio', { name: 'Travel' }).click();
    expect(pageCount(await save(page, 'Download PDF'))).toBe(7);
  });
});
