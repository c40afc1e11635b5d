import { expect, type Locator, type Page } from '@playwright/test';
import { createGame, parseSave, stringifySave, type State } from '@sprout-arcade/byow-core';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const mapOf = (page: Page) => page.getByRole('img', { name: /^Map of world/ });

export async function openMenu(page: Page) {
  await page.goto('/byow');
  await expect(button(page, 'New game')).toBeVisible();
}

/** A game that the page has stored. */
export async function readSave(page: Page, name = 'byow-save.txt') {
  const text = await page.evaluate((key) => localStorage.getItem(key), `sprout-arcade/${name}`);
  const reading = parseSave(text ?? '');
  return 'value' in reading ? reading.value : null;
}

/** Every key that the game has recorded so far. */
export const keysOf = async (page: Page) => (await readSave(page, 'byow-autosave.txt'))?.keys;

/**
 * Stores a game in a bare room, with the player in its middle, and opens the menu. `furnish` is given
 * a real first floor, to take things and creatures from, and where the player stands.
 */
export async function storeRoom(
  page: Page,
  furnish: (floor: State, x: number, y: number) => Partial<State> = () => ({}),
) {
  const game = createGame(1n);
  const [x, y] = [40, 15];
  const room = ['#########', ...Array<string>(7).fill('#.......#'), '#########'];
  const rows = game.state.world.rows.map((_, row) =>
    (room[row - 10] ?? '').padStart(45).padEnd(80),
  );
  const state: State = {
    ...game.state,
    world: { ...game.state.world, rows },
    heroes: [{ x, y, facing: 'east' }],
    things: [],
    creatures: [],
    ...furnish(game.state, x, y),
  };
  await storeText(page, stringifySave({ ...game, state }));
}

/** The point of the window that is some pixels right of and below the middle of an element. */
export async function offCentre(element: Locator, right: number, down: number) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return [x + width / 2 + right, y + height / 2 + down] as const;
}

/** A checksum of what a canvas shows. */
export function sumOf(canvas: Locator) {
  return canvas.evaluate((element: HTMLCanvasElement) =>
    element
      .getContext('2d')!
      .getImageData(0, 0, element.width, element.height)
      .data.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0),
  );
}

/** East of the player, in turn: the trader, a shrine that its first candle solves, and the last seed. */
export const errands = ({ party }: State, x: number, y: number): Partial<State> => ({
  party: { ...party, coins: 99, tonics: 0 },
  things: [
    { kind: 'trader', x: x + 1, y, sold: [] },
    {
      kind: 'shrine',
      x: x + 2,
      y,
      candles: [false, false, true, true, true],
      touches: 1,
      blessings: ['renewal'],
    },
    { kind: 'seed', x: x + 3, y },
  ],
});

/** A rat beside a player who cannot take one more bite. */
export const lastGasp = ({ party, creatures }: State, x: number, y: number): Partial<State> => ({
  party: { ...party, health: 1 },
  creatures: [{ ...creatures.find(({ kind }) => kind === 'rat')!, x: x + 1, y }],
});

/** Puts some text where the page keeps a save, and opens the menu. */
export async function storeText(page: Page, text: string) {
  await openMenu(page);
  await page.evaluate((save) => localStorage.setItem('sprout-arcade/byow-save.txt', save), text);
  await openMenu(page);
}
