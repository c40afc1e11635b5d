import { uint8ArrayToBase64 } from 'uint8array-extras';
import { createFontLoader, type FontLoader } from './font-files.js';
import { FONT_URLS } from './font-urls.generated.js';
import type { Pixels } from './outline.js';
import type { PictureCodec, PictureFormat } from './uploads/codec.js';

/** Fetches fonts from the app's own files, where a bundler such as Vite has put them. */
export const loadFont: FontLoader = createFontLoader(async (name) => {
  const address = FONT_URLS[name];
  if (!address) throw new RangeError(`there is no font named ${name}`);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
});

/** As an image, an SVG runs no script and fetches nothing. Only a page can make one, not a worker. */
async function openSvg(bytes: Uint8Array): Promise<HTMLImageElement> {
  const image = new Image();
  // From a blob's address, an SVG with HTML in it would make the canvas unreadable.
  image.src = `data:image/svg+xml;base64,${uint8ArrayToBase64(bytes)}`;
  await image.decode();
  return image;
}

function open(bytes: Uint8Array, format?: PictureFormat): Promise<HTMLImageElement | ImageBitmap> {
  return format === 'svg' ? openSvg(bytes) : createImageBitmap(new Blob([new Uint8Array(bytes)]));
}

function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas.');
  return context;
}

/**
 * Halves a picture until one more step brings it to `scale` times its first size. A canvas blends
 * only neighbouring pixels, so a larger step would skip some, and thin lines with them.
 */
export function shrinkByHalves(
  image: HTMLImageElement | ImageBitmap | OffscreenCanvas,
  scale: number,
): CanvasImageSource {
  if (scale >= 0.5) return image;
  const [width, height] = [Math.ceil(image.width / 2), Math.ceil(image.height / 2)];
  const half = blankCanvas(width, height);
  half.drawImage(image, 0, 0, width, height);
  return shrinkByHalves(half.canvas, scale * 2);
}

/** Without a `format`, it takes any that holds pixels. Of several frames it takes the first. */
async function decode(
  bytes: Uint8Array,
  format: PictureFormat | undefined,
  side: number,
): Promise<Pixels> {
  const image = await open(bytes, format);
  const fit = side / Math.max(image.width, image.height);
  const scale = format === 'svg' ? fit : Math.min(fit, 1);
  const width = Math.max(Math.round(image.width * scale), 1);
  const height = Math.max(Math.round(image.height * scale), 1);
  const context = blankCanvas(width, height);
  context.drawImage(format === 'svg' ? image : shrinkByHalves(image, scale), 0, 0, width, height);
  if ('close' in image) image.close();
  return {
    width,
    height,
    data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer),
  };
}

/** Reads and writes pictures with the browser's own decoders. For SVG it must run in the page. */
export const codec: PictureCodec = {
  decode,
  decodeOther: (bytes, side) => decode(bytes, undefined, side),

  async encode({ width, height, data }, format) {
    const context = blankCanvas(width, height);
    context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    const blob = await context.canvas.convertToBlob({ type: `image/${format}`, quality: 0.88 });
    return new Uint8Array(await blob.arrayBuffer());
  },
};
