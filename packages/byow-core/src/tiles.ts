import { defineTiles, type Tile as RendererTile } from '@sprout-arcade/tile-renderer';
import { CREATURE_DEFINITIONS } from './content/creatures.js';
import { kindsOf, mapDefinitions, type Glyph } from './content/definition.js';
import { ITEMS } from './content/items.js';
import { DARK, TERRAIN } from './content/terrain.js';

const PLAYERS = {
  avatar: { glyph: { character: '@', description: 'you', foreground: 0xffffff } },
  partner: { glyph: { character: '&', description: 'player two', foreground: 0x7fe3ff } },
};

const GLYPHS = mapDefinitions(
  { ...TERRAIN, ...ITEMS, ...PLAYERS, ...CREATURE_DEFINITIONS },
  ({ glyph }: { readonly glyph: Glyph }) => ({ ...glyph, background: glyph.background ?? DARK }),
);

/** Every kind of tile, each with a character of its own. */
export const TILES = defineTiles(GLYPHS);

/** A stable code for a kind of tile. */
export type TileKind = keyof typeof TILES;

/** What fills one cell of a world. */
export type Tile = RendererTile<TileKind>;

/** The character code of unused space. */
export const NOTHING = TILES.nothing.character.charCodeAt(0);

/** The character code of a wall. */
export const WALL = TILES.wall.character.charCodeAt(0);

const ASCII_CODES = 128;

/** The kind of terrain that each ASCII code stands for, if any. */
const TERRAIN_KINDS = Array.from({ length: ASCII_CODES }, (_, code) =>
  kindsOf(TERRAIN).find((kind) => TILES[kind].character.charCodeAt(0) === code),
);
const SOLID_KINDS: readonly TileKind[] = kindsOf(TERRAIN).filter((kind) => TERRAIN[kind].isSolid);
const TERRAIN_TILES = TERRAIN_KINDS.map((kind) => kind && TILES[kind]);

/** For each ASCII code, whether it stands for terrain that blocks movement, sight and light. */
export const IS_SOLID = TERRAIN_KINDS.map(
  (kind) => kind !== undefined && SOLID_KINDS.includes(kind),
);

/** The terrain that a character code stands for, if any. */
export function terrainOf(code: number): Tile | undefined {
  return TERRAIN_TILES[code];
}

/** Whether a tile is a wall. */
export function isBoundaryTile(tile: Tile): boolean {
  return tile.kind === 'wall';
}

/** Whether a tile can be walked on, or stands on one that can. */
export function isGroundTile(tile: Tile): boolean {
  return !SOLID_KINDS.includes(tile.kind);
}
