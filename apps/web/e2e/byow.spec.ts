import { expect, type Page } from '@playwright/test';
import { createFileStore, getWorldFromInput } from '@sprout-arcade/byow-core/node';
import { PHONE, test } from './fixtures.js';

interface Cell {
  x: number;
  y: number;
}

interface SavedGame {
  seed: string;
  keys: string;
  world: { rows: string[] };
  avatar: Cell;
  pickups: Cell[];
}

const MOVES = [
  { key: 'w', name: 'Go north', x: 0, y: 1 },
  { key: 'a', name: 'Go west', x: -1, y: 0 },
  { key: 's', name: 'Go south', x: 0, y: -1 },
  { key: 'd', name: 'Go east', x: 1, y: 0 },
];

/** The save is plain text with the map in it, which is how these tests find their way. */
async function readSave(page: Page) {
  const text = await page.evaluate(() => localStorage.getItem('sprout-arcade/byow-save.txt'));
  return (JSON.parse(text!) as { game: SavedGame }).game;
}

/** The moves that gather every seed, nearest first. */
function tour({ world: { rows }, avatar, pickups }: SavedGame): typeof MOVES {
  const queue = [{ ...avatar, moves: [] as typeof MOVES, seen: new Set<string>(), pickups }];
  for (let at = queue.shift(); at; at = queue.shift()) {
    const { x, y, moves, seen } = at;
    if (rows.at(-1 - y)![x] === '#' || seen.has(`${x},${y}`)) continue;
    seen.add(`${x},${y}`);
    const left = pickups.filter((pickup) => pickup.x !== x || pickup.y !== y);
    if (left.length < pickups.length) {
      return [...moves, ...tour({ world: { rows }, avatar: { x, y }, pickups: left } as SavedGame)];
    }
    for (const move of MOVES) {
      queue.push({ ...at, x: x + move.x, y: y + move.y, moves: [...moves, move] });
    }
  }
  return [];
}

async function openMenu(page: Page) {
  await page.goto('/byow');
  await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a game is started, saved, loaded and won by keyboard', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('n9007199254740993');
  await expect(page.getByRole('textbox')).toHaveText('9007199254740993');
  await page.keyboard.type('s');
  for (const key of ['ArrowUp', 'ArrowLeft', 'q', 'Shift+:', 'x', 'Shift+:', 'Shift+Q']) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL('/');
  const saved = await readSave(page);
  expect(saved).toMatchObject({ seed: '9007199254740993', keys: 'WA' });

  await openMenu(page);
  await page.keyboard.press('l');
  await expect(page.getByTestId('world')).toHaveText('9007199254740993');
  for (const { key } of tour(saved)) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Every seed gathered!' })).toBeVisible();
  await expect(page.getByTestId('seeds')).toHaveText('7 of 7');
  await page.keyboard.press('Enter');
  await expect(button(page, 'New game')).toBeVisible();
});

test('Q, and L with no save, leave quietly', async ({ page }) => {
  for (const key of ['q', 'l']) {
    await openMenu(page);
    await page.keyboard.press(key);
    await expect(page).toHaveURL('/');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('an empty seed and one that is too large are each explained', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('ns');
  await expect(page.getByRole('main')).toContainText('Type at least one digit');
  await page.keyboard.type('9223372036854775808s');
  await expect(page.getByRole('main')).toContainText('The most is 9,223,372,036,854,775,807');
});

test('the HUD names the tile under the pointer, and the map stays still', async ({ page }) => {
  await openMenu(page);
  await page.keyboard.type('n1s:q');
  await expect(page).toHaveURL('/');
  const { avatar, pickups } = await readSave(page);
  await openMenu(page);
  await page.keyboard.press('l');
  await expect(page.getByTestId('tile')).toHaveText('Point at a tile');

  const map = page.getByRole('img', { name: 'Map of world 1' });
  const box = (await map.boundingBox())!;
  const cells = [
    ['You', avatar],
    ['A seed', pickups[0]!],
    ['Nothing', { x: 0, y: 0 }],
  ] as const;
  for (const [name, { x, y }] of cells) {
    await map.hover({ position: { x: (x + 0.5) * 16, y: box.height / 2 + (14.5 - y) * 16 } });
    await expect(page.getByTestId('tile')).toHaveText(name);
    expect(await map.boundingBox()).toEqual(box);
  }
});

test('a save that fails is told of, and the game stays open', async ({ page }) => {
  await openMenu(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.keyboard.type('n1s:q');
  await expect(page.getByRole('alert')).toContainText('Could not save');
  await expect(page.getByTestId('world')).toHaveText('1');
});

test('a save file goes out to the terminal’s store, and comes back', async ({ page }, testInfo) => {
  await openMenu(page);
  await page.keyboard.type('n9007199254740993sdd');
  await button(page, 'Settings').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export save').click();
  const file = testInfo.outputPath('save.txt');
  await (await downloading).saveAs(file);

  const store = createFileStore(file);
  expect(getWorldFromInput('L', { store })).toEqual(getWorldFromInput('N9007199254740993SDD'));
  getWorldFromInput('N77S:Q', { store });

  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('?') });
  await expect(page.getByRole('alert')).toHaveText('a.txt is not a saved world, or is damaged.');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByTestId('world')).toHaveText('77');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a game is started, saved, loaded and won by touch alone', async ({ page }) => {
    await openMenu(page);
    for (const name of ['New game', '4', '9', 'Erase', '2', 'Start'])
      await button(page, name).tap();
    await expect(page.getByTestId('world')).toHaveText('42');
    await page.getByRole('img', { name: 'Map of world 42' }).tap();
    await expect(page.getByTestId('tile')).not.toHaveText('Point at a tile');
    await button(page, 'Save and leave').tap();
    await page.getByRole('link', { name: /Continue.*Build Your Own World/ }).tap();
    await button(page, 'Load game').tap();

    const boxes = await Promise.all(MOVES.map(({ name }) => button(page, name).boundingBox()));
    const moves = tour(await readSave(page));
    for (const move of moves) {
      const box = boxes[MOVES.indexOf(move)]!;
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }
    await expect(page.getByRole('heading', { name: 'Every seed gathered!' })).toBeVisible();
    await expect(page.getByTestId('steps')).toHaveText(String(moves.length));
  });
});
