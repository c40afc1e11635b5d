import type { Frame } from '../frame.js';
import type { Point } from '../shape.js';

/** Where a ray meets a block. */
export interface Hit extends Point {
  /** In lengths of the ray's direction. */
  readonly distance: number;
  /** Whether it met the block's left or right side, rather than its top or bottom. */
  readonly isSideways: boolean;
}

/** Follows a ray from one grid line to the next (Amanatides and Woo) to the first block within reach. */
export function castRay(frame: Frame, from: Point, direction: Point, reach: number): Hit | null {
  let x = Math.floor(from.x) | 0;
  let y = Math.floor(from.y) | 0;
  const strideX = Math.abs(1 / direction.x);
  const strideY = Math.abs(1 / direction.y);
  let nextX = (direction.x < 0 ? from.x - x : x + 1 - from.x) * strideX;
  let nextY = (direction.y < 0 ? from.y - y : y + 1 - from.y) * strideY;

  while (Math.min(nextX, nextY) <= reach) {
    const isSideways = nextX < nextY;
    const distance = isSideways ? nextX : nextY;
    if (isSideways) {
      x += direction.x < 0 ? -1 : 1;
      nextX += strideX;
    } else {
      y += direction.y < 0 ? -1 : 1;
      nextY += strideY;
    }
    if (x >= 0 && x < frame.cols && frame.cells[y * frame.cols + x]?.tile.side) {
      return { x, y, distance, isSideways };
    }
  }
  return null;
}
