import { WHITE } from '../colour.js';
import { blend, dim } from './lighting.js';
import type { Raster } from './picture.js';
import type { Surface } from './surface.js';

/** The light lost on the ground at each distance from a block, in pixels. */
const SHADOW = [96, 60, 32, 12];
const RIM_GLEAM = 56;
const OUTLINE_LOSS = 170;
const MARK_RADIUS = 3;

/** For each set of `SIDE`s, and each pixel of an image, how many pixels lie between it and the nearest. */
const INSETS = new Uint8Array(16 * 256).map((_, entry) => {
  const [u, v] = [entry & 15, (entry >> 4) & 15];
  return Math.min(...[v, u, 15 - u, 15 - v].map((gap, side) => (entry & (256 << side) ? gap : 15)));
});

/** A place on a surface, `across` and `down` from its top left corner in 256ths of a cell, as one number. */
export function placeOf(across: number, down: number): number {
  return (down << 8) | across;
}

/**
 * Paints pixels side by side with places on one surface: `start + at` with `places[at]`, for each `at` from
 * `from` up to `to`. Ground is shaded at the foot of blocks, and the top of a block has an outline and a
 * bright rim where it ends. `loss` is the share of the light that haze takes, from 0 to 256.
 *
 * Most of a frame's time goes here, so `texelAt`, `lightAt`, `dim` and `plot` are written out.
 * A test holds this to what they give.
 */
export function paintRun(
  { words, owners }: Raster,
  { pixels, backdrop, corners, edges, isBlock, mark, index }: Surface,
  start: number,
  places: Uint16Array,
  from: number,
  to: number,
  loss: number,
): void {
  const { top, topSlope, bottom, bottomSlope, greens, greensSlope, isEven } = corners;
  const kept = 256 - loss;
  for (let at = from; at < to; at++) {
    const across = (places[at] ?? 0) & 255;
    const down = (places[at] ?? 0) >> 8;
    const texel = (down & 0xf0) | (across >> 4);
    const byte = texel << 2;
    let colour = pixels[byte + 3]
      ? ((pixels[byte] ?? 0) << 16) | ((pixels[byte + 1] ?? 0) << 8) | (pixels[byte + 2] ?? 0)
      : backdrop;
    if (colour < 0) continue;

    let redBlue = top;
    let green = greens >> 16;
    if (!isEven) {
      const upper = (top + (Math.imul(topSlope, across) >> 8)) & 0xff00ff;
      const lower = (bottom + (Math.imul(bottomSlope, across) >> 8)) & 0xff00ff;
      const both = (greens + (Math.imul(greensSlope, across) >> 8)) & 0xff00ff;
      redBlue = (upper + (Math.imul(lower - upper, down) >> 8)) & 0xff00ff;
      green = (both >> 16) + (Math.imul((both & 255) - (both >> 16), down) >> 8);
    }

    const inset = edges ? (INSETS[(edges << 8) | texel] ?? 15) : 15;
    if (inset < 4) {
      if (!isBlock) {
        const unshaded = 256 - (SHADOW[inset] ?? 0);
        redBlue = (Math.imul(redBlue, unshaded) >> 8) & 0xff00ff;
        green = Math.imul(green, unshaded) >> 8;
      } else if (inset < 2) {
        colour = inset ? blend(colour, WHITE, RIM_GLEAM) : dim(colour, OUTLINE_LOSS);
      }
    }
    if (mark >= 0 && Math.abs((texel & 15) - 7.5) + Math.abs((texel >> 4) - 7.5) <= MARK_RADIUS) {
      colour = mark;
      redBlue = 0xff00ff;
      green = 255;
    }
    if (loss) {
      redBlue = (Math.imul(redBlue, kept) >> 8) & 0xff00ff;
      green = Math.imul(green, kept) >> 8;
    }

    const rgba =
      (Math.imul(colour >> 16, (redBlue >> 16) + 1) >> 8) |
      (Math.imul((colour >> 8) & 255, green + 1) & 0xff00) |
      ((Math.imul(colour & 255, (redBlue & 255) + 1) & 0xff00) << 8) |
      (255 << 24);
    words.setInt32((start + at) << 2, rgba, true);
    owners[start + at] = index;
  }
}
