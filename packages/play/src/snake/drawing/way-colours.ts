import type { Colour } from '@sprout-arcade/tile-renderer';
import { HEAD } from './palette.js';

/** The colour of a duel's snake. The second is much paler, so that hue need not tell them apart. */
export function sideColour(snake: number): Colour {
  return snake === 0 ? HEAD : 0xffa3d7;
}

/** The colour of a pair of portals. */
export function portalColour(pair: number): Colour {
  return [0xb07cff, 0x35d6e0, 0xff7fc0][pair] ?? HEAD;
}
