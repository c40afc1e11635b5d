import { expect, type Page } from '@playwright/test';
import {
  button,
  keysOf,
  mapOf,
  offCentre,
  openMenu,
  readSave,
  storeRoom,
  sumOf,
} from './byow-page.js';
import { PHONE, test } from './fixtures.js';

// Nothing slides or breathes, so the picture is settled as soon as a key has been taken.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** A room with stairs two cells north of the player. */
async function enterRoom(page: Page) {
  await storeRoom(page, (_, x, y) => ({ things: [{ kind: 'stairs', x, y: y + 2 }] }));
  await page.keyboard.press('l');
  await expect(mapOf(page)).toBeVisible();
}

test('the HUD names the tile under a still mouse as the camera moves', async ({ page }) => {
  await enterRoom(page);
  await expect(page.getByTestId('tile')).toHaveText('Point at a tile');
  const box = await mapOf(page).boundingBox();
  await page.mouse.move(...(await offCentre(mapOf(page), 0, -48)));
  await expect(page.getByTestId('tile')).toHaveText('Stone floor');
  await page.keyboard.press('w');
  await expect(page.getByTestId('tile')).toHaveText('Stairs');
  expect(await mapOf(page).boundingBox()).toEqual(box);
});

const SIGHTINGS = [
  ['top-down', '', 0, -96],
  ['top-down, turned', 'r', -96, 0],
  ['isometric', 'g', 96, -63],
  ['first-person', 'gg', 0, 0],
] as const;

for (const [name, keys, right, down] of SIGHTINGS) {
  test(`in the ${name} view, a click on the stairs walks there`, async ({ page }) => {
    await enterRoom(page);
    await page.keyboard.type(keys);
    const spot = await offCentre(mapOf(page), right, down);
    await page.mouse.move(...spot);
    await expect(page.getByTestId('tile')).toHaveText('Stairs');
    await page.mouse.click(...spot);
    await expect(page.getByTestId('prompt')).toContainText('to go down');
  });
}

test('in first person the side arrows turn, and a new world starts top-down', async ({ page }) => {
  await enterRoom(page);
  for (const key of ['ArrowLeft', 'g', 'g', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  expect(await keysOf(page)).toBe('AZW');
  await expect(page.getByText('First person')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.type('n5s');
  await expect(page.getByTestId('world')).toHaveText('5');
  await expect(page.getByText('First person')).toHaveCount(0);
});

test('first person opens away from a wall, has a cursor, and gives the map back unturned', async ({
  page,
}) => {
  await enterRoom(page);
  await page.keyboard.type('wwwgg;');
  expect(await keysOf(page)).toBe('WWWRR');
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByTestId('tile')).toHaveText('Stairs');
  await expect(page.locator('[data-view=firstPerson]')).toBeInViewport();
  await page.keyboard.press('g');
  expect(await keysOf(page)).toBe('WWWRRRR');
});

for (const dialog of ['How to play', 'Settings']) {
  test(`:Q saves and leaves from ${dialog}, where no other key plays`, async ({ page }) => {
    await enterRoom(page);
    await page.keyboard.press('d');
    await button(page, dialog).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.type('wq:wq:Q');
    await expect(page).toHaveURL('/');
    expect((await readSave(page))?.keys).toBe('D');
  });
}

test('each theme is a different picture, and the choice outlasts the page', async ({ page }) => {
  await enterRoom(page);
  const sums = [];
  for (let theme = 0; theme < 4; theme++) {
    if (theme > 0) await page.keyboard.press('t');
    sums.push(await sumOf(mapOf(page)));
  }
  expect(new Set(sums).size).toBe(4);
  await openMenu(page);
  await page.keyboard.press('l');
  await expect.poll(() => sumOf(mapOf(page))).toBe(sums[3]);
});

test('the player’s picture becomes the avatar, and unfit files are refused by name', async ({
  page,
}) => {
  await enterRoom(page);
  const seedling = await sumOf(mapOf(page));
  await button(page, 'Settings').click();
  const choose = (name: string, mimeType: string, buffer: Buffer) =>
    page.locator('input[accept="image/*"]').setInputFiles({ name, mimeType, buffer });
  const svg = (width: number, body: string) =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="40">${body}</svg>`,
    );

  await choose('<b>notes.png', 'image/png', Buffer.from('not a picture'));
  await expect(page.getByRole('alert')).toContainText('<b>notes.png is not a picture');
  await choose('banner.svg', 'image/svg+xml', svg(9000, ''));
  await expect(page.getByRole('alert')).toContainText('The most is 8,192 pixels');
  await choose('air.svg', 'image/svg+xml', svg(40, ''));
  await expect(page.getByRole('alert')).toContainText('air.svg is clear all over');
  expect(await sumOf(mapOf(page))).toBe(seedling);

  await choose(
    'me.png',
    'image/png',
    await page.screenshot({ clip: { x: 400, y: 0, width: 300, height: 200 } }),
  );
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await sumOf(mapOf(page))).not.toBe(seedling);
  await button(page, 'Be the seedling').click();
  expect(await sumOf(mapOf(page))).toBe(seedling);
});

test('music plays once a game has begun, and Y silences the steps', async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => void (document.body.dataset.heard = 'yes');
    OscillatorNode.prototype.stop = () => undefined;
  });
  await enterRoom(page);
  const body = page.locator('body');
  await expect(body).toHaveAttribute('data-heard');
  await page.keyboard.press('y');
  await body.evaluate((element) => delete element.dataset.heard);
  await page.keyboard.press('d');
  expect(await keysOf(page)).toBe('D');
  await expect(body).not.toHaveAttribute('data-heard');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long press describes a tile without walking, and a tap walks there', async ({ page }) => {
    await enterRoom(page);
    const cell = await mapOf(page).evaluate(
      (canvas: HTMLCanvasElement) => (16 * canvas.clientWidth) / canvas.width,
    );
    expect(cell).toBeGreaterThanOrEqual(24);
    const [x, y] = await offCentre(mapOf(page), 0, -2 * cell);
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await expect(page.getByTestId('tile')).toHaveText('Stairs');
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button(page, 'Wait').tap();
    expect(await keysOf(page)).toBe('.');
    await expect(page.getByTestId('tile')).not.toHaveText('Stairs');

    await page.touchscreen.tap(x, y);
    await button(page, /^Tap here to go down/).tap();
    await expect(page.getByTestId('floor')).toHaveText('2/5');
  });

  test('a game is started, played, saved and continued by touch alone', async ({ page }) => {
    await openMenu(page);
    for (const name of [
      'New game',
      '4',
      '9',
      'Erase',
      '2',
      'Start',
      'Turn right',
      'Wait',
      'Undo',
      'Menu',
      'Save and leave',
    ]) {
      await button(page, name).tap();
    }
    await page.getByRole('link', { name: /Continue.*Build Your Own World/ }).tap();
    await expect(page.getByRole('img', { name: 'Map of world 42' })).toBeVisible();
    expect(await keysOf(page)).toBe('R.U');
  });

  test('a creature in sight but off the screen is pointed to, until it comes near', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await storeRoom(page, ({ creatures }, x, y) => ({
      heroes: [{ x: x + 3, y, facing: 'west' }],
      creatures: [{ ...creatures.find(({ kind }) => kind === 'rat')!, x: x - 3, y }],
    }));
    await page.keyboard.press('l');
    await expect(page.locator('[data-edge]')).toHaveAttribute('data-edge', 'left');
    await page.keyboard.type('aa');
    await expect(page.locator('[data-edge]')).toHaveCount(0);
  });

  test('the pad steps once for each tap', async ({ page }) => {
    await enterRoom(page);
    for (const way of ['up', 'left', 'down', 'right']) await button(page, `Step ${way}`).tap();
    expect(await keysOf(page)).toBe('WASD');
  });
});
