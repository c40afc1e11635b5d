import { shrinkByHalves } from '@sprout-arcade/dobble-print/browser';
import { IMAGE_SIZE } from '@sprout-arcade/tile-renderer';

/** The largest picture that is taken: by its file, and by each side. A phone's photographs fit. */
export const PORTRAIT_LIMITS = { megabytes: 20, pixels: 8192 };

/** Why a file could not be made into a portrait. */
export type PortraitFault = 'too-heavy' | 'too-wide' | 'unreadable';

/** Loading reads only the header: the pixels are not decoded until they are drawn. */
function load(url: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

function shrink(image: HTMLImageElement): Uint8ClampedArray | PortraitFault {
  const { naturalWidth: width, naturalHeight: height } = image;
  if (Math.max(width, height) > PORTRAIT_LIMITS.pixels) return 'too-wide';
  const context = new OffscreenCanvas(IMAGE_SIZE, IMAGE_SIZE).getContext('2d');
  if (!context || width === 0 || height === 0) return 'unreadable';
  const scale = IMAGE_SIZE / Math.min(width, height);
  const [across, down] = [width * scale, height * scale];
  const [left, top] = [(IMAGE_SIZE - across) / 2, (IMAGE_SIZE - down) / 2];
  context.drawImage(shrinkByHalves(image, scale), left, top, across, down);
  return context.getImageData(0, 0, IMAGE_SIZE, IMAGE_SIZE).data;
}

/** The middle square of a picture file, as 16×16 RGBA pixels. */
export async function readPortrait(file: File): Promise<Uint8ClampedArray | PortraitFault> {
  if (file.size > PORTRAIT_LIMITS.megabytes * 1e6) return 'too-heavy';
  const url = URL.createObjectURL(file);
  try {
    const image = await load(url);
    return image ? shrink(image) : 'unreadable';
  } catch {
    return 'unreadable';
  } finally {
    URL.revokeObjectURL(url);
  }
}
