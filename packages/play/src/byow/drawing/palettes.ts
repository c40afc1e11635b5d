import {
  TILES,
  type CreatureKind,
  type Thing,
  type Tile,
  type TileKind,
} from '@sprout-arcade/byow-core';
import { mixColours, type Colour } from '@sprout-arcade/tile-renderer';
import type { Look } from '../storage/look-settings.js';

/** The kinds of terrain that are drawn. Unused space is not. */
export type TerrainKind = Exclude<
  TileKind,
  CreatureKind | Thing['kind'] | 'avatar' | 'partner' | 'nothing'
>;

/** The main colours of a look, which both text and pixel art use. */
export interface Palette {
  readonly wall: { readonly top: Colour; readonly shade: Colour };
  /** A door has the colour of the boards. */
  readonly ground: Readonly<Record<Exclude<TerrainKind, 'wall' | 'door'>, Colour>>;
  /** The light on a cell that is in sight but far from any lamp. */
  readonly ambient: Colour;
  /** The light on a cell that is only remembered. */
  readonly memory: Colour;
}

/** The palette of each look. */
export const PALETTES: Readonly<Record<Look, Palette>> = {
  cellar: {
    wall: { top: 0xe0d0b8, shade: 0x854e44 },
    ground: {
      floor: 0x999290,
      boards: 0xa06c40,
      moss: 0x5a9444,
      water: 0x3583c0,
      hallway: 0x8c7356,
    },
    ambient: 0x4a4668,
    memory: 0x3c4470,
  },
  grove: {
    wall: { top: 0x63b04c, shade: 0x255a38 },
    ground: {
      floor: 0x98967c,
      boards: 0xae8450,
      moss: 0x7ca04a,
      water: 0x2f9fae,
      hallway: 0x9c8058,
    },
    ambient: 0x3e5866,
    memory: 0x2e4c68,
  },
  frost: {
    wall: { top: 0xe6f0fa, shade: 0x437fc4 },
    ground: {
      floor: 0x7590b8,
      boards: 0x8c7c7c,
      moss: 0x62a098,
      water: 0x2a62c4,
      hallway: 0x8a96b4,
    },
    ambient: 0x4660a0,
    memory: 0x303c6c,
  },
  ember: {
    wall: { top: 0xc8a8b4, shade: 0x523a54 },
    ground: {
      floor: 0x88625c,
      boards: 0x94583a,
      moss: 0x8c8438,
      water: 0x2c8c8c,
      hallway: 0x84645a,
    },
    ambient: 0x70444c,
    memory: 0x584468,
  },
};

/** Highlights lean towards cream, as they do by lamplight. */
export const HIGHLIGHT = 0xfff6d8;

/** The colours of any ground on which a blow is about to land. */
export const THREAT_COLOURS = { foreground: HIGHLIGHT, background: 0xe8322a };

/** Nearly grey, because a terminal with 256 colours turns dim tints into garish ones. */
const SLATE = 0x38383c;

/** A tile as ground of some colour: a light character on a dark background. */
export function groundTile<T>(base: T, colour: Colour): T {
  return {
    ...base,
    foreground: mixColours(colour, HIGHLIGHT, 0.3),
    background: mixColours(colour, 0, 0.68),
  };
}

/** The tile of each terrain in a palette, without images: a light character on a dark background. */
export function terrainTilesOf({ wall, ground }: Palette): Readonly<Record<TerrainKind, Tile>> {
  return {
    wall: { ...TILES.wall, foreground: wall.top, background: mixColours(wall.shade, SLATE, 0.7) },
    floor: groundTile(TILES.floor, ground.floor),
    boards: groundTile(TILES.boards, ground.boards),
    moss: groundTile(TILES.moss, ground.moss),
    water: groundTile(TILES.water, ground.water),
    hallway: groundTile(TILES.hallway, ground.hallway),
    door: groundTile(TILES.door, ground.boards),
  };
}
