import { TILES as CLASSIC } from '@sprout-arcade/byow-core';
import type { TerrainKind } from '@sprout-arcade/byow-core/expedition';
import { expeditionTerrainOf, PALETTES, type Look } from '@sprout-arcade/play/byow';
import { mixColours, type Point, type Tile, type TileImage } from '@sprout-arcade/tile-renderer';
import { mirror } from '../drawing.js';
import { hashOf, pickVariant } from '../tile-variants.js';
import { flips, paint } from '../tileset.js';
import { TILESETS } from '../tilesets.js';
import { cycle, EMPTY, layer, mapValues, outlined, plain, sink, stamp, wash } from './layers.js';
import { GROUNDS, STANDING } from './terrain.js';

const ICE = 0x9ce4f4;
const ASH = 0x585458;
const ABYSS = wash(0x06040c, 1);
const ICE_IMAGES = paint([GROUNDS.ice], ICE);
const ASH_IMAGES = paint(flips(GROUNDS.ash), ASH);

/** What grows up from the ground: whole, in two variants, and the part that hides someone's legs. */
export const GROWTH = mapValues({ grass: STANDING.grass, thorns: STANDING.thorns }, (drawing) => ({
  whole: [outlined(drawing), outlined(mirror(drawing))],
  low: outlined(sink(drawing, 5)),
}));

/** An image with nothing in it. */
export const NOTHING = plain(EMPTY);

/** The variants of the terrains that Classic lacks, in one look. A pit's second shows its far side. */
function variantsOf(look: Look): Partial<Record<TerrainKind, Tile[]>> {
  const tiles = expeditionTerrainOf(look);
  const classic = (kind: 'moss' | 'hallway' | 'door'): TileImage[] =>
    (TILESETS[look].variants[kind] ?? []).flatMap(({ image }) => image ?? []);
  const ground = (kind: TerrainKind, images: TileImage[]): Tile[] =>
    images.map((image) => ({ ...tiles[kind], image }));
  const block = (kind: 'door' | 'gate'): Tile[] => {
    const side = STANDING[kind];
    // From above, a block may show the head of its top over its side, and must not have two handles.
    const top = stamp(side, [...side.slice(10, 12), side[10] ?? '', ...side.slice(3, 10)], 0, 3);
    return [{ ...tiles[kind], image: plain(top), side: plain(side) }];
  };
  // A minimap shows whatever stands up at full light, so plants get a colour that is already dim.
  const plant = (kind: 'grass' | 'thorns', images: TileImage[]): Tile[] =>
    ground(kind, images).map((tile) => ({
      ...tile,
      foreground: mixColours(tile.foreground, 0, 0.5),
    }));
  const [edge] = paint([GROUNDS.pitWall], PALETTES[look].ground.hallway);
  return {
    door: block('door'),
    gate: block('gate'),
    openDoor: ground('openDoor', classic('door')),
    grass: plant('grass', classic('moss')),
    thorns: plant('thorns', classic('hallway')),
    ice: ground('ice', ICE_IMAGES),
    ash: ground('ash', ASH_IMAGES),
    pit: ground('pit', [ABYSS, layer(ABYSS, edge)]).map((tile) => ({
      ...tile,
      foreground: 0x202030,
    })),
  };
}

const VARIANTS = mapValues(TILESETS, (_, look) => variantsOf(look));

/** The tile of some terrain at a place. Tall grass and thorns give the ground that they grow on. */
export function terrainTile(kind: TerrainKind, look: Look, at: Point, tick = 0): Tile {
  const own = VARIANTS[look][kind];
  if (!own) return pickVariant(TILESETS[look], CLASSIC[kind as keyof typeof CLASSIC], at, tick);
  return cycle(own, hashOf(at)) ?? CLASSIC.nothing;
}

/** The tile of a pit. Where the cell beyond it on the screen is no pit, its far side shows. */
export function pitTile(look: Look, hasFarSide: boolean): Tile {
  return VARIANTS[look].pit?.[hasFarSide ? 1 : 0] ?? CLASSIC.nothing;
}
