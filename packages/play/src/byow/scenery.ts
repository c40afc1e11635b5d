import type { Tile } from '@sprout-arcade/byow-core';
import type { Point, TileImage } from '@sprout-arcade/tile-renderer';
import { spriteOf } from './art/sprites.js';
import { terrainOf, type Terrain } from './art/terrain.js';
import { CELLAR } from './art/themes/cellar.js';
import { EMBER } from './art/themes/ember.js';
import { FROST } from './art/themes/frost.js';
import { GROVE } from './art/themes/grove.js';
import type { Theme } from './art/themes/theme.js';
import type { Look } from './looks.js';

/** A theme, with its terrain drawn. */
export type Scenery = Terrain & Pick<Theme, 'ambient' | 'memory'>;

function sceneryOf(theme: Theme): Scenery {
  return { ...terrainOf(theme), ambient: theme.ambient, memory: theme.memory };
}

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

/**
 * The picture of some terrain. The choice is fixed for a cell and shows no pattern from one cell to
 * the next, except that water ripples with the `beat`.
 */
export function dress(scenery: Scenery, terrain: Tile, { x, y }: Point, beat: number): Tile {
  const variants = scenery.variants[terrain.kind] ?? [];
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  const choice = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 16;
  const ripple = terrain.kind === 'water' ? (beat + (choice >> 4)) >> 1 : 0;
  return variants[(choice + ripple) % variants.length] ?? terrain;
}

/** The one image by which any tile is best known. For a wall that is its side. */
export function iconOf({ kind }: Tile, look: Look): TileImage | undefined {
  const { side, image } = SCENERY[look].variants[kind]?.at(-1) ?? spriteOf(kind);
  return side ?? image;
}
