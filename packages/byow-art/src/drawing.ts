import { createImage, IMAGE_SIZE, type TileImage } from '@sprout-arcade/tile-renderer';

/** Sixteen rows of sixteen letters, each a colour of some palette. */
export type Drawing = readonly string[];

/** The colours that all sprites share. A capital is the darker of a pair. */
export const PALETTE = {
  k: 0x1b1420,
  w: 0xffffff,
  e: 0xcfd2de,
  s: 0x9695a8,
  S: 0x5a5970,
  n: 0x35344a,
  l: 0xa5ea68,
  g: 0x55b047,
  G: 0x2f7340,
  f: 0xffeccb,
  p: 0xf79aa0,
  r: 0xf04a3c,
  R: 0xa62a35,
  y: 0xffdc4d,
  o: 0xf59e2c,
  O: 0xbd641c,
  t: 0xd9b382,
  b: 0x9c6a3e,
  B: 0x5f3d2a,
  c: 0x9ff0f5,
  u: 0x3f95e8,
  U: 0x2b52a8,
  v: 0xc08cf5,
  V: 0x7547b8,
};

const WAIST_ROW = 11;

/** A drawing with left and right exchanged. */
export function mirror(drawing: Drawing): Drawing {
  return drawing.map((row) => Array.from(row).reverse().join(''));
}

/** A drawing with some of its letters exchanged for others. */
export function recolour(drawing: Drawing, swaps: Readonly<Record<string, string>>): Drawing {
  return drawing.map((row) => Array.from(row, (letter) => swaps[letter] ?? letter).join(''));
}

/** The second frame of a breathing figure: everything above its waist sinks by a pixel. */
export function exhale(drawing: Drawing): Drawing {
  return ['.'.repeat(IMAGE_SIZE), ...drawing.toSpliced(WAIST_ROW, 1)];
}

/** A sprite in the shared colours, with the dark outline that sets it off from any ground. */
export function outlineSprite(drawing: Drawing, palette = PALETTE): TileImage {
  const isPainted = (x: number, y: number): boolean => (drawing[y]?.[x] ?? '.') !== '.';
  const outlined = drawing.map((row, y) =>
    Array.from(row, (letter, x) => {
      const isBeside =
        isPainted(x - 1, y) || isPainted(x + 1, y) || isPainted(x, y - 1) || isPainted(x, y + 1);
      return letter === '.' && isBeside ? 'k' : letter;
    }).join(''),
  );
  return createImage(outlined, palette);
}
