import { WHITE, type Colour } from '../colour.js';
import type { Frame } from '../frame.js';

/** The light at a cell's corners, between which it can be read smoothly. */
export type Corners = Readonly<
  Record<'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight', Colour>
>;

/** The weight of an unlit cell in a corner's mean light, so that ground fades into the dark and shows no hard edge. */
const UNLIT_WEIGHT = 3;

/** Like `mixColours`, with a share from 0 to 256. Red and blue are mixed in one multiplication. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const rest = 256 - share;
  const redBlue = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const green = (Math.imul(from & 0xff00, rest) + Math.imul(to & 0xff00, share)) >> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

/** A light that has lost a share of its strength, from 0 to 256. */
export function dim(light: Colour, loss: number): Colour {
  return blend(light, 0, loss);
}

function meanAt({ cols, rows, cells }: Frame, x: number, y: number, withBlocks: boolean): Colour {
  let [redBlue, green, count] = [0, 0, 0];
  for (let row = Math.max(0, y - 1); row <= Math.min(y, rows - 1); row++) {
    for (let col = Math.max(0, x - 1); col <= Math.min(x, cols - 1); col++) {
      const cell = cells[row * cols + col];
      if (!cell || (!withBlocks && cell.tile.side)) continue;
      const light = cell.light ?? WHITE;
      redBlue += light & 0xff00ff;
      green += (light >> 8) & 255;
      count += light === 0 && !withBlocks ? UNLIT_WEIGHT : 1;
    }
  }
  if (count === 0) return 0;
  return (((redBlue >> 16) / count) << 16) | ((green / count) << 8) | ((redBlue & 0xffff) / count);
}

/**
 * The light at each corner of a cell: the mean of the cells that meet there. Ground leaves blocks out
 * of its mean, so that no light seeps through a wall.
 */
export function cornersOf(frame: Frame, x: number, y: number, withBlocks: boolean): Corners {
  return {
    topLeft: meanAt(frame, x, y, withBlocks),
    topRight: meanAt(frame, x + 1, y, withBlocks),
    bottomLeft: meanAt(frame, x, y + 1, withBlocks),
    bottomRight: meanAt(frame, x + 1, y + 1, withBlocks),
  };
}

/** Whether the light is the same all over a cell. */
export function isEven({ topLeft, topRight, bottomLeft, bottomRight }: Corners): boolean {
  return topLeft === bottomRight && topRight === bottomLeft && topLeft === topRight;
}

/** The light inside a cell, `across` and `down` from its top left corner, each from 0 to 256. */
export function lightAt(corners: Corners, across: number, down: number): Colour {
  const { topLeft, topRight, bottomLeft, bottomRight } = corners;
  if (isEven(corners)) return topLeft;
  return blend(blend(topLeft, topRight, across), blend(bottomLeft, bottomRight, across), down);
}
