import type { Tile } from '@sprout-arcade/byow-core';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Tileset } from './tileset.js';

/** A number that is fixed for a cell and shows no pattern. The multipliers are the usual odd mixing constants. */
export function hashOf({ x, y }: Point): number {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 16;
}

/**
 * One of a terrain's variants. The choice is fixed for a cell and shows no pattern from one cell to
 * the next, except that water ripples with the `tick`.
 */
export function pickVariant(tileset: Tileset, terrain: Tile, at: Point, tick: number): Tile {
  const variants = tileset.variants[terrain.kind] ?? [];
  const choice = hashOf(at);
  const ripple = terrain.kind === 'water' ? (tick + (choice >> 4)) >> 1 : 0;
  return variants[(choice + ripple) % variants.length] ?? terrain;
}
