import type { Colour } from '../colour.js';
import type { Frame } from '../frame.js';

/** The light at each corner of a frame's cells, row by row: one more each way than there are cells. */
export interface LightField {
  readonly stride: number;
  readonly corners: Int32Array;
}

/** Light on the ground does not mix with light on blocks, so none seeps through a wall. */
export interface Lighting {
  readonly ground: LightField;
  readonly blocks: LightField;
}

/** The light of a cell that names none. */
export const WHITE: Colour = 0xffffff;

/** Like `mixColours`, with a share from 0 to 256. Red and blue are mixed in one multiplication. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const rest = 256 - share;
  const redBlue = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const green = ((from & 0xff00) * rest + (to & 0xff00) * share) >> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

/** A light that has lost a share of its strength, from 0 to 256. */
export function dim(light: Colour, loss: number): Colour {
  return blend(light, 0, loss);
}

function meanAtCorners({ cols, rows, cells }: Frame, withBlocks: boolean): LightField {
  const stride = cols + 1;
  const corners = new Int32Array(stride * (rows + 1));
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= cols; x++) {
      let [redBlue, green, count] = [0, 0, 0];
      for (let row = Math.max(0, y - 1); row <= Math.min(y, rows - 1); row++) {
        for (let col = Math.max(0, x - 1); col <= Math.min(x, cols - 1); col++) {
          const cell = cells[row * cols + col];
          if (!cell || (!withBlocks && cell.tile.side)) continue;
          const light = cell.light ?? WHITE;
          redBlue += light & 0xff00ff;
          green += (light >> 8) & 255;
          count++;
        }
      }
      if (count === 0) continue;
      corners[y * stride + x] =
        (((redBlue >> 16) / count) << 16) | ((green / count) << 8) | ((redBlue & 0xffff) / count);
    }
  }
  return { stride, corners };
}

/** Spreads each cell's light to its corners, between which it can be read smoothly. */
export function createLighting(frame: Frame): Lighting {
  return { ground: meanAtCorners(frame, false), blocks: meanAtCorners(frame, true) };
}

/** The light inside cell (x, y), `across` and `down` from its top left corner, each from 0 to 256. */
export function lightAt(
  { stride, corners }: LightField,
  x: number,
  y: number,
  across: number,
  down: number,
): Colour {
  const corner = y * stride + x;
  const top = blend(corners[corner] ?? 0, corners[corner + 1] ?? 0, across);
  const bottom = blend(corners[corner + stride] ?? 0, corners[corner + stride + 1] ?? 0, across);
  return blend(top, bottom, down);
}
