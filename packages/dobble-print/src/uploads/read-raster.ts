import { imageMeta, type ImageMeta } from 'image-meta';
import { concatUint8Arrays, uint8ArrayToBase64 } from 'uint8array-extras';
import type { Raster } from '../artwork.js';
import { LIMITS } from '../limits.js';
import { traceOutline, type Pixels } from '../outline.js';
import { PrintError, type Warning } from '../problem.js';
import type { PictureCodec, PictureFormat } from './codec.js';
import { cutOut, isOpaque } from './cut-out.js';
import { hasHtml, isFaint } from './warnings.js';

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

const tooLarge = (name: string): PrintError =>
  new PrintError('picture-bytes', { name, limit: LIMITS.pictureBytes / 1e6 });

/** A file's bytes. An `.svgz` is unzipped, no further than the limit, since browsers do not do it. */
async function bytesOf(file: PictureFile): Promise<Uint8Array> {
  if (file.size > LIMITS.pictureBytes) throw tooLarge(file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > LIMITS.pictureBytes) {
      await reader.cancel();
      throw tooLarge(file.name);
    }
  }
  return concatUint8Arrays(chunks);
}

function readHeader(bytes: Uint8Array, name: string): ImageMeta {
  try {
    return imageMeta(bytes);
  } catch {
    // An SVG need not state a size.
    return { type: /\.svgz?$/i.test(name) ? 'svg' : undefined, width: 0, height: 0 };
  }
}

/** A picture that is HEIC, on a platform with no decoder for that. */
export class HeicError extends PrintError {}

async function decode(
  bytes: Uint8Array,
  type: string | undefined,
  name: string,
  codec: PictureCodec,
): Promise<Pixels> {
  const format = FORMATS.get(type);
  if (format) return codec.decode(bytes, format, STORED_SIDE);
  const pixels = await codec.decodeOther?.(bytes, STORED_SIDE).catch(() => undefined);
  if (pixels) return pixels;
  throw new (type === 'heic' ? HeicError : PrintError)('picture-unreadable', { name });
}

/** A picture, and the ways in which it may not print as its owner expects. */
export async function readRaster(
  file: PictureFile,
  codec: PictureCodec,
): Promise<[picture: Raster, warnings: Warning[]]> {
  const { name } = file;
  const bytes = await bytesOf(file);
  const { type, width, height } = readHeader(bytes, name);
  if (type !== 'svg' && width * height > LIMITS.picturePixels) {
    const limit = LIMITS.picturePixels / 1e6;
    throw new PrintError('picture-pixels', { name, width, height, limit });
  }
  const pixels = cutOut(await decode(bytes, type, name, codec));
  if (!pixels) throw new PrintError('picture-blank', { name });
  const warnings: Warning[] = [];
  if (isFaint(pixels)) warnings.push({ code: 'warning.faint', values: { name } });
  if (type === 'svg' && hasHtml(bytes)) warnings.push({ code: 'warning.html', values: { name } });
  const stored = isOpaque(pixels) ? 'jpeg' : 'png';
  const picture: Raster = {
    kind: 'raster',
    box: [0, 0, pixels.width, pixels.height],
    outline: traceOutline(pixels),
    source: `data:image/${stored};base64,${uint8ArrayToBase64(await codec.encode(pixels, stored))}`,
  };
  return [picture, warnings];
}
