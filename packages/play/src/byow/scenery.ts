import type { Tile } from '@sprout-arcade/byow-core';
import type { TileImage } from '@sprout-arcade/tile-renderer';
import { spriteOf } from './art/sprites.js';
import { CELLAR } from './art/themes/cellar.js';
import { EMBER } from './art/themes/ember.js';
import { FROST } from './art/themes/frost.js';
import { GROVE } from './art/themes/grove.js';
import { sceneryOf, type Scenery } from './dress.js';
import type { Look } from './looks.js';

/** The scenery of each look. */
export const SCENERY: Readonly<Record<Look, Scenery>> = {
  cellar: sceneryOf(CELLAR),
  grove: sceneryOf(GROVE),
  frost: sceneryOf(FROST),
  ember: sceneryOf(EMBER),
};

/** What is overhead in a look's first-person view. */
export function ceilingOf(look: Look): TileImage {
  return SCENERY[look].ceiling;
}

/** The one image by which any tile is best known. For a wall that is its side. */
export function iconOf({ kind }: Tile, look: Look): TileImage | undefined {
  const { side, image } = SCENERY[look].variants[kind]?.at(-1) ?? spriteOf(kind);
  return side ?? image;
}
