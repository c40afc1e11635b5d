import { createImage, IMAGE_SIZE, type Colour, type TileImage } from '@sprout-arcade/tile-renderer';
import { outlineSprite, PALETTE, type Drawing } from '../drawing.js';

/** Classic's colours, and teal, rose and olive. They are apart so that the home page does not load them. */
const COLOURS = {
  ...PALETTE,
  m: 0x50d0b0,
  M: 0x24857c,
  h: 0xe06888,
  H: 0x9a3560,
  d: 0xa8b04c,
  D: 0x66742e,
};

/** A drawing with nothing in it. */
export const EMPTY: Drawing = new Array<string>(IMAGE_SIZE).fill('.'.repeat(IMAGE_SIZE));

/** A drawing's image with a dark outline. */
export const outlined = (drawing: Drawing): TileImage => outlineSprite(drawing, COLOURS);

/** A drawing's image as it is. */
export const plain = (drawing: Drawing): TileImage => createImage(drawing, COLOURS);

/** A drawing with a smaller one laid on it, whose top left corner is at a column and a row. */
export function stamp(under: Drawing, over: Drawing, left: number, top: number): Drawing {
  return under.map((row, y) =>
    Array.from(row, (letter, x) => (over[y - top]?.[x - left] ?? '.').replace('.', letter)).join(
      '',
    ),
  );
}

/** A drawing that has sunk by some rows, and lost its foot. It is what shows in front of someone's legs. */
export function sink(drawing: Drawing, rows: number): Drawing {
  return stamp(EMPTY, drawing.slice(0, IMAGE_SIZE - 1 - rows), 0, rows);
}

/** One colour all over a cell, with an opacity from 0 to 1. */
export function wash(colour: Colour, opacity: number): TileImage {
  const rgba = [colour >> 16, (colour >> 8) & 255, colour & 255, opacity * 255];
  const pixels = new Uint8ClampedArray(IMAGE_SIZE * IMAGE_SIZE * 4);
  return { pixels: pixels.map((_, byte) => rgba[byte % 4] ?? 0) };
}

/** One image laid over another. What is only partly opaque tints what is under it, and adds nothing where that is clear. */
function overlay(under: TileImage, over: TileImage): TileImage {
  const pixels = under.pixels.slice();
  for (let at = 0; at < pixels.length; at += 4) {
    const opacity = (over.pixels[at + 3] ?? 0) / 255;
    if (opacity === 0) continue;
    for (let byte = at; byte < at + 3; byte++)
      pixels[byte] = (pixels[byte] ?? 0) * (1 - opacity) + (over.pixels[byte] ?? 0) * opacity;
    if (opacity === 1) pixels[at + 3] = 255;
  }
  return { pixels };
}

/** Each `overlay` made so far. An entry goes when either of its images does. */
const OVERLAYS = new WeakMap<TileImage, WeakMap<TileImage, TileImage>>();

/** Like `overlay`, but each pair is made once, as a burning floor has the same few on many cells. */
export function layer(under: TileImage, over: TileImage | null | undefined): TileImage {
  if (!over) return under;
  const made = OVERLAYS.get(under) ?? new WeakMap<TileImage, TileImage>();
  const image = made.get(over) ?? overlay(under, over);
  OVERLAYS.set(under, made.set(over, image));
  return image;
}

/** A table with the same keys, and each value changed. */
export function mapValues<Key extends string, From, To>(
  table: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(table).map(([key, value]) => [
    key,
    change(value, key as Key),
  ]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

/** The item that a count has reached, going round and round. */
export function cycle<Item>(items: readonly Item[], count: number): Item | undefined {
  return items[count % items.length];
}
