import type { Viewport } from '../camera.js';
import type { Point } from '../shape.js';
import type { Shot } from './shot.js';

/** Lengths in cells. A block is one cell high. */
export const REACH = 24;
export const EYE_HEIGHT = 0.56;
/** The eye is behind the middle of its cell, so that the next cell is seen whole. */
const SETBACK = 0.48;
/** The share of a picture that is above the horizon. */
const HORIZON = 0.44;

/** A pinhole camera. */
export interface Eye extends Point {
  readonly forward: Point;
  /** The pixels that one cell spans, at a distance of one. */
  readonly focal: number;
  readonly horizon: number;
  readonly middle: number;
}

/** The camera of a first-person shot. */
export function eyeOf({ width, height }: Viewport, { focus, heading = 0 }: Shot): Eye {
  const forward = { x: Math.sin(heading * 2 * Math.PI), y: -Math.cos(heading * 2 * Math.PI) };
  return {
    x: focus.x + 0.5 - forward.x * SETBACK,
    y: focus.y + 0.5 - forward.y * SETBACK,
    forward,
    focal: Math.min(width * 0.62, height * 0.74),
    horizon: Math.round(height * HORIZON),
    middle: width / 2,
  };
}

/** The light lost to the haze at a distance. */
export function hazeAt(distance: number): number {
  return Math.min(256, (distance * 256) / REACH) | 0;
}

/** Where the feet of what stands on a cell are seen, and how far ahead it is. */
export function project(eye: Eye, cell: Point): Point & { readonly depth: number } {
  const [dx, dy] = [cell.x + 0.5 - eye.x, cell.y + 0.5 - eye.y];
  const depth = dx * eye.forward.x + dy * eye.forward.y;
  const rightwards = dy * eye.forward.x - dx * eye.forward.y;
  const scale = eye.focal / depth;
  return { x: eye.middle + rightwards * scale, y: eye.horizon + EYE_HEIGHT * scale, depth };
}
