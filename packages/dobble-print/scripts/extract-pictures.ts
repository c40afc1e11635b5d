// Writes src/pictures/*.generated.ts from Fluent Emoji Flat. Run it with `pnpm pictures`.
import { writeFile } from 'node:fs/promises';
import { chars, icons } from '@iconify-json/fluent-emoji-flat';
import { packEnclose } from 'd3-hierarchy';
import sharp from 'sharp';
import type { Box } from '../src/artwork.js';
import { traceOutline, type Pixels } from '../src/outline.js';
import type { StoredPicture } from '../src/picture.js';
import { flattenSvg } from './flatten-svg.js';
import { translationsOf } from './picture-names.js';
import { PICTURE_FILES } from './picture-sets.js';

/** The side of a Fluent Emoji drawing, in its own units. */
const SIDE = 32;
const PIXELS_PER_UNIT = 16;
const PIXELS = SIDE * PIXELS_PER_UNIT;

async function render(body: string, box: Box): Promise<Pixels> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PIXELS}" height="${PIXELS}" viewBox="${box.join(' ')}">${body}</svg>`;
  return { width: PIXELS, height: PIXELS, data: await sharp(Buffer.from(svg)).raw().toBuffer() };
}

/** The square round the smallest circle that holds all the ink, so that a picture can turn in it. */
async function tightBox(body: string): Promise<Box> {
  const { data } = await render(body, [0, 0, SIDE, SIDE]);
  const alpha = data.filter((_, at) => at % 4 === 3);

  // Only the first and last inked pixel of a row can touch the circle.
  const ends = Array.from({ length: PIXELS }, (_, y) => {
    const row = alpha.subarray(y * PIXELS, (y + 1) * PIXELS);
    const columns = [row.findIndex(Boolean), row.findLastIndex(Boolean)];
    return columns.filter((x) => x >= 0).map((x) => ({ x: x + 0.5, y: y + 0.5, r: 1 }));
  });
  const { x, y, r } = packEnclose(ends.flat());
  const units = (pixels: number): number => Number((pixels / PIXELS_PER_UNIT).toFixed(2));
  return [units(x - r), units(y - r), units(2 * r), units(2 * r)];
}

async function extract([id, name]: readonly [string, string]): Promise<StoredPicture> {
  const body = icons.icons[id]?.body;
  const code = Object.keys(chars).find((key) => chars[key] === id && !key.includes('-'));
  if (!body || !code) throw new Error(`Fluent Emoji Flat has no one-character emoji "${id}".`);
  const emoji = String.fromCodePoint(parseInt(code, 16));
  const box = await tightBox(body);
  const outline = traceOutline(await render(body, box));
  const drawing = { kind: 'drawing', box, outline, shapes: flattenSvg(body) } as const;
  return { id, name, translations: translationsOf(emoji), emoji, drawing };
}

for (const [set, entries] of Object.entries(PICTURE_FILES)) {
  const pictures = await Promise.all(entries.map(extract));
  const source = [
    '// Written by scripts/extract-pictures.ts. Do not edit.',
    '/*! Fluent Emoji Flat. Copyright (c) Microsoft Corporation. MIT licence: see LICENSE-fluent-emoji. */',
    '/*! Translated names: Unicode CLDR. Copyright (c) Unicode, Inc. See LICENSE-cldr. */',
    "import type { StoredPicture } from '../picture.js';",
    '',
    'export const pictures: readonly StoredPicture[] = [',
    ...pictures.map((picture) => `  ${JSON.stringify(picture)},`),
    '];',
    '',
  ].join('\n');
  await writeFile(new URL(`../src/pictures/${set}.generated.ts`, import.meta.url), source);
  console.log(`${set}: ${pictures.length} pictures, ${Buffer.byteLength(source)} bytes`);
}
