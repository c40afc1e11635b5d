// Writes src/pictures/*.generated.ts from Fluent Emoji Flat. Run it with `pnpm pictures`.
import { writeFile } from 'node:fs/promises';
import { chars, icons } from '@iconify-json/fluent-emoji-flat';
import { packEnclose } from 'd3-hierarchy';
import sharp from 'sharp';
import type { Box } from '../src/artwork.js';
import { traceOutline, type Pixels } from '../src/outline.js';
import { flattenSvg } from './flatten-svg.js';
import { picturesSource, type UnnamedPicture } from './generated-sources.js';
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

async function extract(id: string): Promise<UnnamedPicture> {
  const body = icons.icons[id]?.body;
  const code = Object.keys(chars).find((key) => chars[key] === id && !key.includes('-'));
  if (!body || !code) throw new Error(`Fluent Emoji Flat has no one-character emoji "${id}".`);
  const emoji = String.fromCodePoint(parseInt(code, 16));
  const box = await tightBox(body);
  const outline = traceOutline(await render(body, box));
  const drawing = { kind: 'drawing', box, outline, shapes: flattenSvg(body) } as const;
  return { id, emoji, drawing };
}

for (const [name, ids] of Object.entries(PICTURE_FILES)) {
  const { file, text } = await picturesSource(name, await Promise.all(ids.map(extract)));
  await writeFile(file, text);
  console.log(`${name}: ${ids.length} pictures, ${Buffer.byteLength(text)} bytes`);
}
