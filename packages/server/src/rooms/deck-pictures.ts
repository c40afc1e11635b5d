import { DECK_LIMITS } from '@sprout-arcade/protocol/rooms';

/** How PNG, JPEG and WebP files start. Nothing else may reach the decoder, which also reads SVG. */
const SIGNATURE = /^(89504e47|ffd8ff|52494646.{8}57454250)/;

/**
 * A picture decoded to pixels and encoded afresh, as a `data:` URL, so that members are never sent
 * the host's own bytes or anything hidden in them. Null if it cannot be read, or is too large.
 */
export async function reencode(source: string): Promise<string | null> {
  const { keptPixels, sentPixels } = DECK_LIMITS;
  const bytes = Buffer.from(source.slice(source.indexOf(',') + 1), 'base64');
  if (!SIGNATURE.test(bytes.toString('hex', 0, 12))) return null;
  const { default: sharp } = await import('sharp');
  return sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: sentPixels ** 2 })
    .resize(keptPixels, keptPixels, { fit: 'inside', withoutEnlargement: true })
    .webp({ effort: 2 })
    .toBuffer()
    .then(
      (webp) => `data:image/webp;base64,${webp.toString('base64')}`,
      () => null,
    );
}
