import { imageMeta, type ImageMeta } from 'image-meta';
import { uint8ArrayToBase64 } from 'uint8array-extras';
import type { Raster } from '../artwork.js';
import { requireSymbolCount } from '../deck/deck-rules.js';
import type { Additions, DeckSymbol } from '../deck/project.js';
import { LIMITS } from '../limits.js';
import { traceOutline } from '../outline.js';
import { PrintError, type Problem } from '../problem.js';
import { mapInSteps, type TaskOptions } from '../task.js';
import type { PictureCodec, PictureFormat } from './codec.js';
import { cutOut, isOpaque } from './cut-out.js';

/** A file that has not been read yet. A browser's `File` is one. */
export interface PictureFile {
  readonly name: string;
  readonly size: number;
  readonly arrayBuffer: () => Promise<ArrayBuffer>;
}

/** The longer side of a stored picture: 300 pixels an inch for a symbol of 68 mm. */
const STORED_SIDE = 800;

const FORMATS = new Map<string | undefined, PictureFormat>([
  ['png', 'png'],
  ['jpg', 'jpeg'],
  ['webp', 'webp'],
  ['svg', 'svg'],
]);

/** Formats that cannot be read are here too: a user who gives one is told, not passed over. */
const PICTURE_NAME = /^[^.].*\.(png|jpe?g|jfif|webp|svgz?|gif|bmp|tiff?|hei[cf]|avif)$/is;

const byName = new Intl.Collator('en', { numeric: true }).compare;

const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

function readHeader(bytes: Uint8Array, name: string): ImageMeta {
  try {
    return imageMeta(bytes);
  } catch {
    // An SVG need not state a size.
    return { type: /\.svg$/i.test(name) ? 'svg' : undefined, width: 0, height: 0 };
  }
}

async function readRaster(file: PictureFile, codec: PictureCodec): Promise<Raster> {
  const { name } = file;
  if (file.size > LIMITS.pictureBytes) {
    throw new PrintError('picture-bytes', { name, limit: LIMITS.pictureBytes / 1e6 });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { type, width, height } = readHeader(bytes, name);
  const format = FORMATS.get(type);
  if (!format) throw new PrintError('picture-unreadable', { name });
  if (format !== 'svg' && width * height > LIMITS.picturePixels) {
    throw new PrintError('picture-pixels', {
      name,
      width,
      height,
      limit: LIMITS.picturePixels / 1e6,
    });
  }
  const pixels = cutOut(await codec.decode(bytes, format, STORED_SIDE));
  if (!pixels) throw new PrintError('picture-blank', { name });
  const stored = isOpaque(pixels) ? 'jpeg' : 'png';
  return {
    kind: 'raster',
    box: [0, 0, pixels.width, pixels.height],
    outline: traceOutline(pixels),
    source: `data:image/${stored};base64,${uint8ArrayToBase64(await codec.encode(pixels, stored))}`,
  };
}

/** The file's name without its extension, or with it if that is taken. */
function freeName(file: PictureFile, symbols: readonly DeckSymbol[]): string {
  const whole = file.name.normalize().replace(/[\p{Cc}\s]+/gu, ' ');
  const stem = stemOf(whole).replaceAll('_', ' ').trim();
  const name = [stem, whole].find((each) => each && symbols.every((other) => other.name !== each));
  if (!name) throw new PrintError('name-repeated', { name: file.name });
  return name;
}

/**
 * Adds a symbol for each picture, in the order of their names. Files not named as pictures, such as
 * `Thumbs.db`, are passed over.
 */
export async function addPictures(
  existing: readonly DeckSymbol[],
  files: readonly PictureFile[],
  codec: PictureCodec,
  task: TaskOptions = {},
): Promise<Additions> {
  const pictures = files.filter(({ name }) => PICTURE_NAME.test(name));
  requireSymbolCount(existing.length + pictures.length);
  const symbols = [...existing];
  const problems: Problem[] = [];
  // By the stem, so that "cat.png" comes before "cat (copy).png" and is the one kept.
  pictures.sort((a, b) => byName(stemOf(a.name), stemOf(b.name)) || byName(a.name, b.name));

  await mapInSteps(pictures, task, async (file) => {
    try {
      const picture = await readRaster(file, codec);
      const twin = symbols.find(
        (other) => other.picture?.kind === 'raster' && other.picture.source === picture.source,
      );
      if (twin) throw new PrintError('picture-repeated', { name: file.name, other: twin.name });
      symbols.push({ name: freeName(file, symbols), picture });
    } catch (error) {
      const unreadable: Problem = { code: 'picture-unreadable', values: { name: file.name } };
      problems.push(error instanceof PrintError ? error.problem : unreadable);
    }
  });
  return { symbols, problems };
}
