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
  seed: { character: '*', description: 'the last seed', foreground: 0xffd84d, background: DARK },
  stairs: { character: '>', description: 'stairs down', foreground: 0xf4f0e6, background: DARK },
  coins: { character: '$', description: 'coins', foreground: 0xffd84d, background: DARK },
  berries: { character: '%', description: 'berries', foreground: 0xff6b81, background: DARK },
  tonic: { character: '!', description: 'tonic', foreground: 0xff8fd8, background: DARK },
  lamp: { character: '¤', description: 'lit lamp', foreground: 0xffe9a8, background: DARK },
  darkLamp: { character: 'o', description: 'unlit lamp', foreground: 0xa9a3b8, background: DARK },
  shrine: { character: '^', description: 'shrine', foreground: 0x8fe8ff, background: DARK },
  spentShrine: {
    character: '_',
    description: 'spent shrine',
    foreground: 0x8a8fa3,
    background: DARK,
  },
  trader: { character: 'T', description: 'trader', foreground: 0x9be58a, background: DARK },
  avatar: { character: '@', description: 'you', foreground: 0xffffff, background: DARK },
  partner: { character: '&', description: 'player two', foreground: 0x7fe3ff, background: DARK },
  moth: { character: 'm', description: 'moth', foreground: 0xe8dcc0, background: DARK },
  rat: { character: 'r', description: 'rat', foreground: 0xd9a27e, background: DARK },
  slug: { character: 's', description: 'slug', foreground: 0xc5dc5a, background: DARK },
  puffball: { character: 'p', description: 'puffball', foreground: 0xe59bff, background: DARK },
  beetle: { character: 'b', description: 'beetle', foreground: 0xff8a4d, background: DARK },
  magpie: { character: 'v', description: 'magpie', foreground: 0x9db8ff, background: DARK },
  shade: { character: 'g', description: 'shade', foreground: 0xc0a8ff, background: DARK },
  warden: { character: 'W', description: 'the Warden', foreground: 0xff5c5c, background: DARK },
});

/** A stable code for a kind of tile. */
export type TileKind = keyof typeof TILES;

/** What fills one cell of a world. */
export type Tile = RendererTile<TileKind>;

/** The character code of unused space. */
export const NOTHING = TILES.nothing.character.charCodeAt(0);

/** The character code of a wall. */
export const WALL = TILES.wall.character.charCodeAt(0);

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
