// Writes src/pictures/*.generated.ts from Fluent Emoji Flat. Run it with `pnpm pictures`.
import { writeFile } from 'node:fs/promises';
import { chars, icons } from '@iconify-json/fluent-emoji-flat';
import { packEnclose } from 'd3-hierarchy';
import sharp from 'sharp';
import type { Picture } from '../src/picture.js';
import { PICTURE_SETS } from './picture-sets.js';

/** The side of a Fluent Emoji drawing, in its own units. */
const SIDE = 32;
const PIXELS_PER_UNIT = 16;

function toSvg(body: string, viewBox: readonly number[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}">${body}</svg>`;
}

/** The square round the smallest circle that holds all the ink, so that a picture can turn in it. */
async function tightViewBox(body: string): Promise<number[]> {
  const size = SIDE * PIXELS_PER_UNIT;
  const image = sharp(Buffer.from(toSvg(body, [0, 0, SIDE, SIDE]))).resize(size, size);
  const alpha = await image.extractChannel('alpha').raw().toBuffer();

  // Only the first and last inked pixel of a row can touch the circle.
  const ends = Array.from({ length: size }, (_, y) => {
    const row = alpha.subarray(y * size, (y + 1) * size);
    const columns = [row.findIndex(Boolean), row.findLastIndex(Boolean)];
    return columns.filter((x) => x >= 0).map((x) => ({ x: x + 0.5, y: y + 0.5, r: 1 }));
  });
  const { x, y, r } = packEnclose(ends.flat());
  return [x - r, y - r, 2 * r, 2 * r].map((pixels) =>
    Number((pixels / PIXELS_PER_UNIT).toFixed(2)),
  );
}

async function extract([id, name]: readonly [string, string]): Promise<Picture> {
  const body = icons.icons[id]?.body;
  const code = Object.keys(chars).find((key) => chars[key] === id && !key.includes('-'));
  if (!body || !code) throw new Error(`Fluent Emoji Flat has no one-character emoji "${id}".`);
  const emoji = String.fromCodePoint(parseInt(code, 16));
  return { id, name, emoji, svg: toSvg(body, await tightViewBox(body)) };
}

for (const [set, entries] of Object.entries(PICTURE_SETS)) {
  const pictures = await Promise.all(entries.map(extract));
  const source = [
    '// Written by scripts/extract-pictures.ts. Do not edit.',
    '/*! Fluent Emoji Flat. Copyright (c) Microsoft Corporation. MIT licence: see LICENSE-fluent-emoji. */',
    "import type { Picture } from '../picture.js';",
    '',
    'export const pictures: readonly Picture[] = [',
    ...pictures.map((picture) => `  ${JSON.stringify(picture)},`),
    '];',
    '',
  ].join('\n');
  await writeFile(new URL(`../src/pictures/${set}.generated.ts`, import.meta.url), source);
  console.log(`${set}: ${pictures.length} pictures, ${Buffer.byteLength(source)} bytes`);
}
