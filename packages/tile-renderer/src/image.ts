import { channelsOf, type Colour } from './colour.js';

/** The width and height of a tile's image, in pixels. */
export const IMAGE_SIZE = 16;

/** A tile's picture: 16×16 RGBA pixels, top row first. */
export interface TileImage {
  readonly pixels: Uint8ClampedArray;
}

/** Makes an image from 16 rows of 16 characters. Each names a palette colour; `.` is clear. */
export function createImage(
  rows: readonly string[],
  palette: Readonly<Record<string, Colour>>,
): TileImage {
  if (rows.length !== IMAGE_SIZE) {
    throw new RangeError(`an image has ${IMAGE_SIZE} rows, not ${rows.length}`);
  }
  const pixels = new Uint8ClampedArray(IMAGE_SIZE * IMAGE_SIZE * 4);
  rows.forEach((row, y) => {
    if (row.length !== IMAGE_SIZE) {
      throw new RangeError(`image row ${y + 1} is ${row.length} wide, not ${IMAGE_SIZE}`);
    }
    Array.from(row).forEach((letter, x) => {
      if (letter === '.') return;
      const colour = palette[letter];
      if (colour === undefined) {
        throw new RangeError(`image row ${y + 1} uses "${letter}", which the palette lacks`);
      }
      pixels.set([...channelsOf(colour), 255], (y * IMAGE_SIZE + x) * 4);
    });
  });
  return { pixels };
}
