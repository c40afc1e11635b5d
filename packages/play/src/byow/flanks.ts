import type { Position, Scene } from '@sprout-arcade/byow-core';
import type { Point, Viewport } from '@sprout-arcade/tile-renderer';
import { pointOf } from './bearings.js';

/** The sides of a picture, beyond which a creature may be in sight and yet not be seen. */
export const FLANKS = ['left', 'right', 'ahead', 'behind'] as const;

/** One of `FLANKS`. */
export type Flank = (typeof FLANKS)[number];

/** The side of a picture that a point lies beyond, or null if it is in the picture. */
export function flankBeyond({ width, height }: Viewport, { x, y }: Point): Flank | null {
  if (x < 0) return 'left';
  if (x >= width) return 'right';
  if (y < 0) return 'ahead';
  return y >= height ? 'behind' : null;
}

/** Which way the player in focus must turn, in first person, to face a place that is not in front. */
export function flankTowards(scene: Scene, place: Position): Flank {
  const eye = pointOf(scene, scene.focus);
  const { x, y } = pointOf(scene, place);
  if (y - eye.y > Math.abs(x - eye.x)) return 'behind';
  return x < eye.x ? 'left' : 'right';
}
