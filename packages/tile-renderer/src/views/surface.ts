import { WHITE, type Colour } from '../colour.js';
import type { Cell, Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import { pixelsOf } from '../tile.js';
import { blend, cornersOf, dim, lightAt, type Corners } from './lighting.js';
import { plot, type Picture } from './picture.js';

/** The sides of a cell, as bits. */
export const SIDE = { up: 1, left: 2, right: 4, down: 8 } as const;

/** What the views need to know of a cell's ground, or of a block's top, gathered once a picture. */
export interface Surface {
  readonly x: number;
  readonly y: number;
  readonly index: number;
  readonly cell: Cell;
  readonly pixels: Uint8ClampedArray | null;
  readonly backdrop: Colour;
  readonly isBlock: boolean;
  readonly corners: Corners;
  /** The cell's mark, or `CLEAR`. */
  readonly mark: number;
  /** The `SIDE`s at which there is a block. */
  readonly walled: number;
}

/** What `texelAt` gives for a clear pixel. */
export const CLEAR = -1;

const LAST = IMAGE_SIZE - 1;
/** One pixel of an image, in the 256ths of a cell by which places on a surface are given. */
export const TEXEL = 256 / IMAGE_SIZE;

/** The light lost on the ground at each distance from a block, in pixels. */
const SHADOW = [96, 60, 32, 12];
const RIM_GLEAM = 56;
const OUTLINE_LOSS = 170;
const MARK_RADIUS = 3;

/** Whether a cell is ground that can be seen: no block, and not in utter darkness. */
export function isOpen(cell: Cell | undefined): boolean {
  return cell !== undefined && !cell.tile.side && cell.light !== 0;
}

/** The colour at column `u` and row `v` of an image, or `CLEAR`. */
export function texelAt(pixels: Uint8ClampedArray | null, u: number, v: number): number {
  const at = (v * IMAGE_SIZE + u) * 4;
  if (!pixels?.[at + 3]) return CLEAR;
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
    pixels: pixelsOf(lying),
    backdrop: lying.background,
    isBlock,
    corners: cornersOf(frame, x, y, isBlock),
    mark: cell.mark ?? CLEAR,
    walled,
  };
}

/** How many pixels lie between (u, v) and the nearest of some `SIDE`s. */
function distanceTo(sides: number, u: number, v: number): number {
  let nearest = sides & SIDE.up ? v : LAST;
  if (sides & SIDE.left && u < nearest) nearest = u;
  if (sides & SIDE.right && LAST - u < nearest) nearest = LAST - u;
  return sides & SIDE.down && LAST - v < nearest ? LAST - v : nearest;
}

/**
 * Paints one pixel with the place `across` and `down` a surface, each from 0 to 255. Ground is shaded
 * at the foot of blocks, and the top of a block has an outline and a bright rim where it ends.
 */
export function plotSurface(
  picture: Picture,
  pixel: number,
  surface: Surface,
  across: number,
  down: number,
  loss = 0,
): void {
  const { isBlock, walled, mark } = surface;
  const u = across >> 4;
  const v = down >> 4;
  const texel = texelAt(surface.pixels, u, v);
  let colour = texel === CLEAR ? surface.backdrop : texel;
  let light = lightAt(surface.corners, across, down);

  if (isBlock) {
    const inset = distanceTo(~walled, u, v);
    if (inset === 0) colour = dim(colour, OUTLINE_LOSS);
    else if (inset === 1) colour = blend(colour, WHITE, RIM_GLEAM);
  } else if (walled) {
    const inset = distanceTo(walled & ~SIDE.down, u, v);
    if (inset < SHADOW.length) light = dim(light, SHADOW[inset] ?? 0);
  }
  if (mark !== CLEAR && Math.abs(u - 7.5) + Math.abs(v - 7.5) <= MARK_RADIUS) {
    colour = mark;
    light = WHITE;
  }
  plot(picture, pixel, colour, loss ? dim(light, loss) : light, surface.index);
}

/** The colour at column `u` and row `v` of a block's side. */
export function sideColour({ cell: { tile } }: Surface, u: number, v: number): Colour {
  const texel = texelAt(pixelsOf(tile, 'side'), u, v);
  return texel === CLEAR ? tile.background : texel;
}
