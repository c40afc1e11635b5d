import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import sharp from 'sharp';

const [WIDTH, HEIGHT] = [4000, 3000];

/** The spread of each channel about its mean. It gives a file the size of a phone's photo. */
const GRAIN = 14;

/** Writes different 12-megapixel JPEGs, every third one on its side, and returns their total size. */
export async function writePhotos(folder: string, count: number): Promise<number> {
  const raw = { width: WIDTH, height: HEIGHT, channels: 3 } as const;
  const blotches = await sharp(randomBytes(80 * 60 * 3), { raw: { ...raw, width: 80, height: 60 } })
    .resize(WIDTH, HEIGHT)
    .raw()
    .toBuffer();
  const grain = randomBytes(blotches.length);
  const scene = blotches.map((value, at) => 0.8 * value + ((grain[at] ?? 0) % (2 * GRAIN)));

  let bytes = 0;
  for (let photo = 0; photo < count; photo++) {
    const { size } = await sharp(scene, { raw })
      .linear(
        [1, 1, 1],
        [photo % 4, (photo >> 2) % 4, photo >> 4].map((step) => 20 * step - 30),
      )
      .withMetadata({ orientation: photo % 3 === 0 ? 6 : 1 })
      .jpeg({ quality: 90, optimiseCoding: false })
      .toFile(join(folder, `photo ${photo}.jpg`));
    bytes += size;
  }
  return bytes;
}
