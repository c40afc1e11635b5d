import { readFile } from 'node:fs/promises';
import { createFontLoader, type FontLoader } from './font-files.js';
import { LIMITS } from './limits.js';
import type { Pixels } from './outline.js';
import type { PictureCodec, PictureFormat } from './uploads/codec.js';

/** Reads fonts from the package's own folder. */
export const loadFont: FontLoader = createFontLoader((name) =>
  readFile(new URL(`../fonts/${name}`, import.meta.url)),
);

/** Without a `format`, it takes any that holds pixels. Of several frames or pages it takes the first. */
async function decode(
  bytes: Uint8Array,
  format: PictureFormat | undefined,
  side: number,
): Promise<Pixels> {
  const { default: sharp } = await import('sharp');
  // An SVG that comes as bytes has no address, so librsvg resolves no reference out of it. It is
  // drawn straight at the size asked for, whatever size it claims.
  const isVector = format === 'svg';
  const image = sharp(bytes, {
    autoOrient: true,
    failOn: 'error',
    limitInputPixels: !isVector && LIMITS.picturePixels,
  });
  const found = (await image.metadata()).format;
  if (format ? found !== format : found === 'svg') throw new Error(`It is ${found}.`);
  const { data, info } = await image
    .resize(side, side, { fit: 'inside', withoutEnlargement: !isVector })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** Reads and writes pictures with sharp, which is loaded on first use. */
export const codec: PictureCodec = {
  decode,
  decodeOther: (bytes, side) => decode(bytes, undefined, side),

  async encode({ width, height, data }, format) {
    const { default: sharp } = await import('sharp');
    const image = sharp(data, { raw: { width, height, channels: 4 } });
    return (
      format === 'png' ? image.withDensity(300).png() : image.jpeg({ quality: 88 })
    ).toBuffer();
  },
};
