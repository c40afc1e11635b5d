import type { Zoom } from '@sprout-arcade/play/byow';
import { IMAGE_SIZE, type FrameSize, type Viewport } from '@sprout-arcade/tile-renderer';

/** How many cells should fit along the map's shorter side. */
const SPANS: Readonly<Record<Zoom, number>> = { far: 17, near: 11.5, close: 8 };
/** In CSS pixels. A camera that follows keeps a cell large enough for a finger. */
const SMALLEST_CELL = 24;
/** In CSS pixels. Any smaller, and a whole floor could not be read. */
const SMALLEST_OVERVIEW_CELL = 12;

/** The device pixels for one pixel of art, when the camera follows the player. */
export function followingScale(
  { width, height }: Viewport,
  zoom: Zoom,
  pixelRatio: number,
): number {
  const fitting = Math.floor(Math.min(width, height) / (SPANS[zoom] * IMAGE_SIZE));
  return Math.max(fitting, Math.ceil((SMALLEST_CELL * pixelRatio) / IMAGE_SIZE));
}

/** The same for a whole floor at once, or null where there is no room for one. */
export function overviewScale(
  { width, height }: Viewport,
  { cols, rows }: FrameSize,
  pixelRatio: number,
): number | null {
  const cell = Math.min(width / cols, height / rows);
  if (cell < SMALLEST_OVERVIEW_CELL * pixelRatio) return null;
  const scale = cell / IMAGE_SIZE;
  // A whole scale keeps pixels crisp, so it is used unless it would waste a fifth of the width.
  return scale % 1 < 0.2 * scale ? Math.floor(scale) : scale;
}
