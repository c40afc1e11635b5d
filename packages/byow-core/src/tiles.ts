import { defineTiles, type Tile as RendererTile } from '@sprout-arcade/tile-renderer';

const DARK = 0x0b0d14;

/** Every kind of tile, each with a character of its own. */
export const TILES = defineTiles({
  nothing: { character: ' ', description: 'nothing', foreground: DARK, background: DARK },
  wall: { character: '#', description: 'wall', foreground: 0xc9b79c, background: 0x4d4452 },
  floor: { character: '.', description: 'stone floor', foreground: 0x9c9080, background: DARK },
  boards: { character: '=', description: 'floorboards', foreground: 0xa8703f, background: DARK },
  moss: { character: '"', description: 'moss', foreground: 0x6fae4c, background: DARK },
  water: { character: '~', description: 'shallow water', foreground: 0x5fb4dc, background: DARK },
  hallway: { character: ',', description: 'hallway', foreground: 0x8a7458, background: DARK },
  door: { character: '+', description: 'doorway', foreground: 0xd9a05b, background: DARK },
  seed: { character: '*', description: 'seed', foreground: 0xffd84d, background: DARK },
  avatar: { character: '@', description: 'you', foreground: 0xffffff, background: DARK },
});

/** A stable code for a kind of tile. */
export type TileKind = keyof typeof TILES;

/** What fills one cell of a world. */
export type Tile = RendererTile<TileKind>;

/** The tiles that a world is built of, as against those that stand on it, by character code. */
const TERRAIN = Array.from({ length: 128 }, (_, code) =>
  (['nothing', 'wall', 'floor', 'boards', 'moss', 'water', 'hallway', 'door'] as const)
    .map((kind) => TILES[kind])
    .find((tile) => tile.character.charCodeAt(0) === code),
);

/** The terrain that a character code stands for, if any. */
export function terrainOf(code: number): Tile | undefined {
  return TERRAIN[code];
}

/** Whether a tile is a wall. */
export function isBoundaryTile(tile: Tile): boolean {
  return tile.kind === 'wall';
}

/** Whether a tile can be walked on, or stands on one that can. */
export function isGroundTile(tile: Tile): boolean {
  return tile.kind !== 'wall' && tile.kind !== 'nothing';
}
