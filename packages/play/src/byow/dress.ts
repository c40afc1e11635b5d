import type { Tile } from '@sprout-arcade/byow-core';
import type { Point } from '@sprout-arcade/tile-renderer';
import { terrainOf, type Terrain } from './art/terrain.js';
import type { Theme } from './art/themes/theme.js';

/** A theme, with its terrain drawn. */
export type Scenery = Terrain & Pick<Theme, 'ambient' | 'memory'>;

/** Draws a theme's terrain, and keeps its light. */
export function sceneryOf(theme: Theme): Scenery {
  return { ...terrainOf(theme), ambient: theme.ambient, memory: theme.memory };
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
