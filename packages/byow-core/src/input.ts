import { typeKeys } from './engine/screens.js';
import { getExpeditionFromInput, type ExpeditionOptions } from './expedition/input.js';
import type { Tile as ExpeditionTile } from './expedition/tiles.js';
import { tilesOf } from './floor-tiles.js';
import { sizeOf, type Game } from './game.js';
import { pressKey, type Options } from './session.js';
import type { Tile } from './tiles.js';

/** The options of either mode. Without a `mode` they are Classic's. */
export type ModeOptions = ExpeditionOptions | (Options & { readonly mode?: 'classic' });

/** Types `input` at Expedition's menu, and gives as much of the floor as the player has seen. */
export function getWorldFromInput(input: string, options: ExpeditionOptions): ExpeditionTile[][];
/**
 * Types `input` at the menu, and gives the whole floor as `[x][y]`, (0, 0) at the bottom left.
 * `Q`, or `L` with no save, gives `[]`. Throws on a bad seed or size, and when a save fails.
 */
export function getWorldFromInput(
  input: string,
  options?: Options & { readonly mode?: 'classic' },
): Tile[][];
export function getWorldFromInput(
  input: string,
  options: ModeOptions = {},
): Tile[][] | ExpeditionTile[][] {
  if (typeof input !== 'string') {
    throw new TypeError(`input must be a string of keys such as "N123S", not ${typeof input}`);
  }
  if (options.mode === 'expedition') return getExpeditionFromInput(input, options);
  const mode: string = options.mode ?? 'classic';
  if (mode !== 'classic') {
    throw new RangeError(`mode must be "classic" or "expedition", not "${mode}"`);
  }
  const checked = { ...options, ...sizeOf(options) };
  const game = typeKeys<Game>(input, (session, key) => pressKey(session, key, checked));
  return game ? tilesOf(game.state) : [];
}
