import { WHITE, type Colour } from '../colour.js';
import type { Frame } from '../frame.js';

/**
 * The light at a cell's corners, between which it can be read smoothly. Each number holds two channels,
 * 16 bits apart, so that one multiplication mixes both. A slope is the right corner less the left.
 */
export interface Corners {
  /** Red and blue, at the top left and the bottom left. */
  readonly top: number;
  readonly topSlope: number;
  readonly bottom: number;
  readonly bottomSlope: number;
  /** Green at both of those corners. */
  readonly greens: number;
  readonly greensSlope: number;
  /** Whether the light is the same all over the cell. */
  readonly isEven: boolean;
}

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
  const redBlue = Math.imul(light & 0xff00ff, 256 - loss) >> 8;
  return (redBlue & 0xff00ff) | ((Math.imul(light & 0xff00, 256 - loss) >> 8) & 0xff00);
}

function meanAt({ cols, rows, cells }: Frame, x: number, y: number, withBlocks: boolean): Colour {
  let redBlue = 0;
  let green = 0;
  let count = 0;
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

/** Corners with these lights. */
export function packCorners(
  topLeft: Colour,
  topRight: Colour,
  bottomLeft: Colour,
  bottomRight: Colour,
): Corners {
  const greens = ((topLeft & 0xff00) << 8) | ((bottomLeft >> 8) & 255);
  return {
    top: topLeft & 0xff00ff,
    topSlope: (topRight & 0xff00ff) - (topLeft & 0xff00ff),
    bottom: bottomLeft & 0xff00ff,
    bottomSlope: (bottomRight & 0xff00ff) - (bottomLeft & 0xff00ff),
    greens,
    greensSlope: (((topRight & 0xff00) << 8) | ((bottomRight >> 8) & 255)) - greens,
    isEven: topLeft === bottomRight && topRight === bottomLeft && topLeft === topRight,
  };
}

/**
 * The light at each corner of a cell: the mean of the cells that meet there. Ground leaves blocks out
 * of its mean, so that no light seeps through a wall.
 */
export function cornersOf(frame: Frame, x: number, y: number, withBlocks: boolean): Corners {
  return packCorners(
    meanAt(frame, x, y, withBlocks),
    meanAt(frame, x + 1, y, withBlocks),
    meanAt(frame, x, y + 1, withBlocks),
    meanAt(frame, x + 1, y + 1, withBlocks),
  );
}

/** The light inside a cell, `across` and `down` from its top left corner, each from 0 to 256. */
export function lightAt(corners: Corners, across: number, down: number): Colour {
  const top = (corners.top + (Math.imul(corners.topSlope, across) >> 8)) & 0xff00ff;
  const bottom = (corners.bottom + (Math.imul(corners.bottomSlope, across) >> 8)) & 0xff00ff;
  const greens = corners.greens + (Math.imul(corners.greensSlope, across) >> 8);
  const topGreen = (greens >> 16) & 255;
  const green = (topGreen << 8) + Math.imul((greens & 255) - topGreen, down);
  return ((top + (Math.imul(bottom - top, down) >> 8)) & 0xff00ff) | (green & 0xff00);
}
