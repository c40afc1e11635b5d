import type { Position } from '@sprout-arcade/byow-core';
import { pointOf } from '@sprout-arcade/play/byow';
import type { Point, Viewport } from '@sprout-arcade/tile-renderer';
import type { FloorScene } from './floor-scene.js';

/** The edges of the picture, at which creatures that are in sight but off screen are marked. */
export const EDGES = ['left', 'right', 'ahead', 'behind'] as const;

/** One of `EDGES`. */
export type Edge = (typeof EDGES)[number];

/** The edge of a picture that a point lies beyond, or null if it is in the picture. */
export function edgeBeyond({ width, height }: Viewport, { x, y }: Point): Edge | null {
  if (x < 0) return 'left';
  if (x >= width) return 'right';
  if (y < 0) return 'ahead';
  return y >= height ? 'behind' : null;
}

/** Which way the player in focus must turn, in first person, to face a place that is not in front. */
export function edgeTowards(scene: FloorScene, place: Position): Edge {
  const eye = pointOf(scene, scene.focus);
  const { x, y } = pointOf(scene, place);
  if (y - eye.y > Math.abs(x - eye.x)) return 'behind';
  return x < eye.x ? 'left' : 'right';
}
