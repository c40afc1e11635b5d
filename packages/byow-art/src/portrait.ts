import { createStore, openSlot, portraitFormat, type Host, type Store } from '@sprout-arcade/play';
import { IMAGE_SIZE, type TileImage } from '@sprout-arcade/tile-renderer';

/** The player's own picture, or null for the seedling. */
export interface Portrait extends Store<TileImage | null> {
  /** Takes 16×16 RGBA pixels. False, with nothing changed, if none of them would be seen. */
  readonly choose: (pixels: Uint8ClampedArray) => boolean;
  readonly remove: () => void;
}

const BYTES = IMAGE_SIZE * IMAGE_SIZE * 4;
const MIDDLE = (IMAGE_SIZE - 1) / 2;
const CLEAR = [0, 0, 0, 0];
const RIM = [255, 236, 203, 255];

/** Each pixel becomes solid or clear. A picture with no clear part is cut into a rimmed medallion. */
function cutOut(pixels: Uint8ClampedArray): number[] {
  const colours = Array.from({ length: BYTES / 4 }, (_, at) =>
    (pixels[at * 4 + 3] ?? 0) < 128 ? CLEAR : [...pixels.subarray(at * 4, at * 4 + 3), 255],
  );
  if (colours.includes(CLEAR)) return colours.flat();
  return colours.flatMap((colour, at) => {
    const radius = Math.hypot((at % IMAGE_SIZE) - MIDDLE, Math.floor(at / IMAGE_SIZE) - MIDDLE);
    if (radius > MIDDLE + 0.7) return CLEAR;
    return radius > MIDDLE - 0.3 ? RIM : colour;
  });
}

/** Opens the portrait, which is kept between visits as its 256 pixels. The file itself is not kept. */
export function createPortrait(host: Host): Portrait {
  const slot = openSlot(host, 'byow-portrait.json', portraitFormat());
  const imageOf = (bytes: number[] | null): TileImage | null =>
    bytes && { pixels: Uint8ClampedArray.from(bytes) };
  const [store, setState] = createStore(imageOf(slot.load()));

  function choose(pixels: Uint8ClampedArray): boolean {
    const bytes = cutOut(pixels);
    if (bytes.every((byte) => byte === 0)) return false;
    setState(imageOf(bytes));
    slot.save(bytes);
    return true;
  }

  function remove(): void {
    setState(null);
    slot.clear();
  }

  return { ...store, choose, remove };
}
