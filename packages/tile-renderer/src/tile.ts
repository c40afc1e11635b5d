import type { Colour } from './colour.js';
import { IMAGE_SIZE, type TileImage } from './image.js';

/** One kind of thing that can fill a cell. */
export interface Tile<Kind extends string = string> {
  /** A stable code, for rules and message catalogues. */
  readonly kind: Kind;
  /** Stands for the tile in text, and wherever its image is missing. */
  readonly character: string;
  /** Its name in English. */
  readonly description: string;
  readonly foreground: Colour;
  readonly background: Colour;
  readonly image?: TileImage;
  /** Makes the tile a block, such as a wall: this is each of its sides, and `image` is its top. */
  readonly side?: TileImage;
}

/** Makes frozen tiles from a table by kind, and checks that each has a character of its own. */
export function defineTiles<Kind extends string>(
  table: Readonly<Record<Kind, Omit<Tile, 'kind'>>>,
): Readonly<Record<Kind, Tile<Kind>>> {
  const owners = new Map<string, Kind>();
  const tiles = {} as Record<Kind, Tile<Kind>>;
  for (const kind of Object.keys(table) as Kind[]) {
    const { character } = table[kind];
    if (Array.from(character).length !== 1) {
      throw new RangeError(`tile "${kind}" needs exactly one character, not "${character}"`);
    }
    const owner = owners.get(character);
    if (owner !== undefined) {
      throw new RangeError(`tiles "${owner}" and "${kind}" share the character "${character}"`);
    }
    owners.set(character, kind);
    tiles[kind] = Object.freeze({ ...table[kind], kind });
  }
  return Object.freeze(tiles);
}

/** The pixels of a tile's image or side, or null where it has none that can be used. */
export function pixelsOf(tile: Tile, part: 'image' | 'side' = 'image'): Uint8ClampedArray | null {
  const pixels = tile[part]?.pixels;
  return pixels?.length === IMAGE_SIZE * IMAGE_SIZE * 4 ? pixels : null;
}
