import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { FONT_FILES, type FontLoader } from './font-files.js';
import { LIMITS } from './limits.js';
import type { PictureCodec } from './uploads/codec.js';

/** Reads fonts from the installed `@fontsource` packages. */
export const loadFont: FontLoader = async (font) =>
  readFile(createRequire(import.meta.url).resolve(FONT_FILES[font]));

/** Reads and writes pictures with sharp, which is loaded on first use. */
export const codec: PictureCodec = {
  async decode(bytes, format, side) {
    const { default: sharp } = await import('sharp');
    // An SVG that comes as bytes has no address, so librsvg resolves no reference out of it. It is
    // drawn straight at the size asked for, whatever size it claims.
    const isVector = format === 'svg';
    const image = sharp(bytes, {
      autoOrient: true,
      failOn: 'error',
      limitInputPixels: !isVector && LIMITS.picturePixels,
    });
    if ((await image.metadata()).format !== format) throw new Error(`It is not ${format}.`);
    const { data, info } = await image
      .resize(side, side, { fit: 'inside', withoutEnlargement: !isVector })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  },

  async encode({ width, height, data }, format) {
    const { default: sharp } = await import('sharp');
    const image = sharp(data, { raw: { width, height, channels: 4 } });
    return (
      format === 'png' ? image.withDensity(300).png() : image.jpeg({ quality: 88 })
    ).toBuffer();
  },
};
