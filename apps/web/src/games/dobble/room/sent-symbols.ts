// Turns a deck's faces into what a room is sent, and back.
import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { loadPictureSet } from '@sprout-arcade/dobble-print';
import { DECK_LIMITS, type RoomDeck, type SentSide } from '@sprout-arcade/protocol/rooms';
import type { Face } from '../face.js';
import type { Symbols } from '../use-faces.js';
import { SET_IDS } from './drawing/deck.js';

/** A face, and for a built-in picture, the name by which every client finds it. */
type KnownFace = Face & { readonly builtIn?: string | undefined };

async function mapSides<From extends Face, To extends Face>(
  symbols: readonly Sides<From>[],
  convert: (side: From) => Promise<To>,
): Promise<Sides<To>[]> {
  const converted: Sides<To>[] = [];
  for (const [first, second] of symbols) {
    const front = await convert(first);
    converted.push(second ? [front, await convert(second)] : [front]);
  }
  return converted;
}

/** Whether some symbols have a picture that is not built in. */
export function hasUploads(symbols: readonly Sides<KnownFace>[]): boolean {
  return symbols.flat().some(({ picture, builtIn }) => picture && !builtIn);
}

/** The symbols as a room's `words`, which release 1.0.0 can play too, or null if they are more than that. */
export function plainWordsOf(symbols: Symbols): string[] | null {
  const words = symbols.flatMap(([{ text, picture }, second]) =>
    picture || second || text.length > ROOM_LIMITS.wordLength ? [] : text,
  );
  const distinct = new Set(words.map((word) => word.normalize())).size;
  return distinct === symbols.length && distinct <= ROOM_LIMITS.symbols ? words : null;
}

/** A browser that cannot write WebP writes PNG. */
async function pixelsOf(svg: string): Promise<string> {
  const side = DECK_LIMITS.keptPixels;
  const image = new Image();
  // Firefox draws an SVG on a canvas only if it states a size.
  const sized = svg.replace('<svg ', `<svg width="${side}" height="${side}" `);
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  canvas.getContext('2d')?.drawImage(image, 0, 0, side, side);
  return canvas.toDataURL('image/webp', 0.9);
}

/** The symbols as they are sent. It rejects if a picture cannot be drawn. */
export function toSent(symbols: readonly Sides<KnownFace>[]): Promise<RoomDeck['symbols']> {
  return mapSides(symbols, async ({ text, svg, builtIn }): Promise<SentSide> => {
    if (builtIn) return { text, builtIn };
    return svg === undefined ? { text } : { text, pixels: await pixelsOf(svg) };
  });
}

/** The faces of a room's deck. A picture that this release lacks is shown as its name. */
export async function fromSent(symbols: RoomDeck['symbols']): Promise<Symbols> {
  const named = symbols.flat().map(({ builtIn }) => builtIn);
  const needed = SET_IDS.filter((set) => named.some((name) => name?.startsWith(`${set}/`)));
  const sets = await Promise.all(needed.map(loadPictureSet));
  const svgs = new Map(
    sets.flatMap((set) => set.pictures.map(({ id, svg }) => [`${set.id}/${id}`, svg])),
  );
  return mapSides(symbols, ({ text, builtIn = '', pixels }): Promise<Face> => {
    const svg = svgs.get(builtIn);
    if (svg) return Promise.resolve({ text, picture: builtIn, svg });
    return Promise.resolve(pixels ? { text, picture: pixels, pixels } : { text });
  });
}
