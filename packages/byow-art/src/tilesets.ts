import type { Tile } from '@sprout-arcade/byow-core';
import type { Look } from '@sprout-arcade/play/byow';
import type { TileImage } from '@sprout-arcade/tile-renderer';
import { spriteOf } from './sprites.js';
import { CELLAR } from './themes/cellar.js';
import { EMBER } from './themes/ember.js';
import { FROST } from './themes/frost.js';
import { GROVE } from './themes/grove.js';
import { tilesetOf, type Tileset } from './tileset.js';

/** The tileset of each look. */
export const TILESETS: Readonly<Record<Look, Tileset>> = {
  cellar: tilesetOf(CELLAR),
  grove: tilesetOf(GROVE),
  frost: tilesetOf(FROST),
  ember: tilesetOf(EMBER),
};

/** What is overhead in a look's first-person view. */
export function ceilingOf(look: Look): TileImage {
  return TILESETS[look].ceiling;
}

/** The image that stands for a tile on the HUD. For a wall it is the side. */
export function iconOf({ kind }: Tile, look: Look): TileImage | undefined {
  const { side, image } = TILESETS[look].variants[kind]?.at(-1) ?? spriteOf(kind);
  return side ?? image;
}
