import type { Colour } from '../colour.js';
import type { Cell, Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import { pixelsOf } from '../tile.js';
import { cornersOf, type Corners } from './lighting.js';

/** The sides of a cell, as bits. */
export const SIDE = { up: 1, left: 2, right: 4, down: 8 } as const;

/** What the views need to know of a cell's ground, or of a block's top, gathered once a picture. */
export interface Surface {
  readonly x: number;
  readonly y: number;
  readonly index: number;
  readonly cell: Cell;
  /** All `BLANK` for a tile with no image. */
  readonly pixels: Uint8ClampedArray;
  /** What shows where the image is clear. With `CLEAR`, nothing is painted there. */
  readonly backdrop: Colour;
  readonly isBlock: boolean;
  readonly corners: Corners;
  /** The cell's mark, or `CLEAR`. */
  readonly mark: number;
  /** The `SIDE`s at which there is a block. */
  readonly walled: number;
  /** The `SIDE`s at which a block's top ends, or at which a block casts a shadow on ground. */
  readonly edges: number;
}

/** What `texelAt` gives for a clear pixel. */
export const CLEAR = -1;

/** The pixels of an image that is clear all over. */
export const BLANK = new Uint8ClampedArray(IMAGE_SIZE * IMAGE_SIZE * 4);

/** Whether a cell is ground that can be seen: no block, and not in utter darkness. */
export function isOpen(cell: Cell | undefined): boolean {
  return cell !== undefined && !cell.tile.side && cell.light !== 0;
}

/** The colour of an image's pixel, counted row by row, or `otherwise` if it is clear. */
export function texelAt(pixels: Uint8ClampedArray, texel: number, otherwise: number): number {
  const at = texel << 2;
  if (!pixels[at + 3]) return otherwise;
  return ((pixels[at] ?? 0) << 16) | ((pixels[at + 1] ?? 0) << 8) | (pixels[at + 2] ?? 0);
}

/** The surface of a cell, or null outside the frame. */
export function surfaceAt(frame: Frame, x: number, y: number): Surface | null {
  const { cols, cells } = frame;
  const index = y * cols + x;
  const cell = x >= 0 && x < cols ? cells[index] : undefined;
  if (!cell) return null;
  const lying = cell.ground ?? cell.tile;
  const walled =
    (cells[index - cols]?.tile.side ? SIDE.up : 0) |
    (x > 0 && cells[index - 1]?.tile.side ? SIDE.left : 0) |
    (x < cols - 1 && cells[index + 1]?.tile.side ? SIDE.right : 0) |
    (cells[index + cols]?.tile.side ? SIDE.down : 0);
  const isBlock = cell.tile.side !== undefined;
  return {
    x,
    y,
    index,
    cell,
    pixels: pixelsOf(lying) ?? BLANK,
    backdrop: lying.background,
    isBlock,
    corners: cornersOf(frame, x, y, isBlock),
    mark: cell.mark ?? CLEAR,
    walled,
    edges: isBlock ? ~walled & 15 : walled & ~SIDE.down,
  };
}

/** Another image in a surface's light, with no edges or mark. Its fields keep their order, for speed. */
export function bareSurface(
  { x, y, cell, isBlock, corners, walled }: Surface,
  pixels: Uint8ClampedArray,
  backdrop: Colour,
  index: number,
): Surface {
  return { x, y, index, cell, pixels, backdrop, isBlock, corners, mark: CLEAR, walled, edges: 0 };
}

/** The pixels of a block's side. Where they are clear, its tile's background shows. */
export function sideOf({ cell }: Surface): Uint8ClampedArray {
  return pixelsOf(cell.tile, 'side') ?? BLANK;
}
