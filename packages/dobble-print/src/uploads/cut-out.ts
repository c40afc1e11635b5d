import { borderCells, flood } from '../flood.js';
import { FAINTEST_INK, type Pixels } from '../outline.js';

/** JPEG leaves a white ground a little short of white. */
const NEARLY_WHITE = 243;

/** The part of its border that must be white for a picture to count as clip art. */
const WHITE_BORDER = 0.9;

/** Whether no pixel lets the card show through. */
export function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

/** Makes the white round a piece of clip art transparent. */
function clearWhiteGround({ width, height, data }: Pixels): void {
  const isWhite = (pixel: number): boolean =>
    Math.min(data[4 * pixel] ?? 0, data[4 * pixel + 1] ?? 0, data[4 * pixel + 2] ?? 0) >=
    NEARLY_WHITE;
  const border = borderCells(width, height);
  if (border.filter(isWhite).length < WHITE_BORDER * border.length) return;
  flood(width, height, border, isWhite).forEach((isGround, pixel) => {
    if (isGround) data.set([255, 255, 255, 0], 4 * pixel);
  });
}

function trim({ width, height, data }: Pixels): Pixels | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < FAINTEST_INK) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return undefined;
  const trimmed = new Uint8Array((right - left) * (bottom - top) * 4);
  for (let y = top; y < bottom; y++) {
    const row = data.subarray((y * width + left) * 4, (y * width + right) * 4);
    trimmed.set(row, (y - top) * row.length);
  }
  return { width: right - left, height: bottom - top, data: trimmed };
}

/** A picture without the blank round it, or undefined if it is all blank. It may alter `pixels`. */
export function cutOut(pixels: Pixels): Pixels | undefined {
  if (isOpaque(pixels)) clearWhiteGround(pixels);
  return trim(pixels);
}
