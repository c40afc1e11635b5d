import { defineTiles, type Tile as RendererTile } from '@sprout-arcade/tile-renderer';
import { kindsOf, mapDefinitions, type Glyph } from '../content/definition.js';
import { CREATURES } from '../content/expedition/creatures.js';
import {
  TERRAIN,
  type TerrainDefinition,
  type TerrainKind,
} from '../content/expedition/terrain.js';
import { CLOUDS, THINGS } from '../content/expedition/things.js';
import { DARK } from '../content/terrain.js';
import { TILES as CLASSIC } from '../tiles.js';

/** Every kind of tile, each with a character of its own. */
export const TILES = defineTiles(
  mapDefinitions(
    { ...TERRAIN, ...THINGS, ...CLOUDS, ...CREATURES, avatar: { glyph: CLASSIC.avatar } },
    ({ glyph }: { readonly glyph: Glyph }) => ({ ...glyph, background: glyph.background ?? DARK }),
  ),
);

/** A stable code for a kind of tile. */
export type TileKind = keyof typeof TILES;

/** What fills one cell of a floor. */
export type Tile = RendererTile<TileKind>;

/** A kind of terrain with its definition. */
export type Terrain = TerrainDefinition & { readonly kind: TerrainKind };

/** The byte that stands for each kind of terrain in a floor's ground. */
export const CODES = mapDefinitions(TERRAIN, ({ glyph }) => glyph.character.charCodeAt(0));

const NOTHING: Terrain = { ...TERRAIN.nothing, kind: 'nothing' };
const BY_CODE = Array.from({ length: 128 }, (_, code): Terrain => {
  const kind = kindsOf(TERRAIN).find((each) => CODES[each] === code);
  return kind ? { ...TERRAIN[kind], kind } : NOTHING;
});

/** The terrain of a cell of some ground. Where the byte stands for none, it is `nothing`. */
export function terrainIn(ground: Uint8Array, cell: number): Terrain {
  return BY_CODE[ground[cell] ?? 0] ?? NOTHING;
}
