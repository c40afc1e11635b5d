import type { Tile, TileKind } from '@sprout-arcade/byow-core';
import {
  HIGHLIGHT,
  PALETTES,
  terrainTilesOf,
  THREAT_COLOURS,
  type TerrainKind,
} from '@sprout-arcade/play/byow';
import { createImage, mixColours, type Colour, type TileImage } from '@sprout-arcade/tile-renderer';
import { mirror, type Drawing } from './drawing.js';
import { BOARDS, DANGER, EARTH, MOSS, THRESHOLD, WATER } from './grounds.js';
import type { Theme } from './themes/theme.js';

/** A theme's terrain tiles. Each kind has variants, so that a floor does not visibly repeat. */
export interface Tileset {
  readonly variants: Readonly<Partial<Record<TileKind, readonly Tile[]>>>;
  readonly ceiling: TileImage;
  /** The light on a cell that is far from any lamp. */
  readonly ambient: Colour;
}

const BRASS = 0xf0c860;
const PETAL = 0xf7d0e4;
/** Shadows lean towards violet, as they do by lamplight. */
const SHADOW = 0x1c1230;

function shadesOf(colour: Colour): Record<'j' | 'd' | 'f' | 'l' | 'h', Colour> {
  return {
    j: mixColours(colour, SHADOW, 0.42),
    d: mixColours(colour, SHADOW, 0.18),
    f: colour,
    l: mixColours(colour, HIGHLIGHT, 0.17),
    h: mixColours(colour, HIGHLIGHT, 0.6),
  };
}

/** A drawing of ground in its four reflections. */
export function flips(drawing: Drawing): Drawing[] {
  return [drawing, mirror(drawing), drawing.toReversed(), mirror(drawing).toReversed()];
}

function wallsOf(base: Tile, { drawings }: Theme, colours: Record<string, Colour>): Tile[] {
  const plain: Tile = {
    ...base,
    image: createImage(drawings.top, colours),
    side: createImage(drawings.side, colours),
  };
  const trimmed = drawings.side.map((row, y) =>
    Array.from(row, (letter, x) => (drawings.trim[y]?.[x] ?? '.').replace('.', letter)).join(''),
  );
  // One wall in five has the trim.
  return [{ ...plain, side: createImage(trimmed, colours) }, ...new Array<Tile>(4).fill(plain)];
}

/** One cracked stone, and whole ones that are worn to different shades. */
function stonesOf({ drawings, floor }: Theme, colour: Colour): TileImage[] {
  const whole = [0, 0.12, 0.24, 0.36, 0.06, 0.18].map((wear) => {
    const face = mixColours(colour, floor.d, wear * 2);
    return createImage(drawings.floor, { ...floor, f: face, c: mixColours(face, floor.d, 0.5) });
  });
  return [createImage(drawings.floor, { ...floor, f: colour }), ...whole];
}

/** Images of some drawings of ground, in shades of one colour. */
export function paint(drawings: Drawing[], colour: Colour, extra = {}): TileImage[] {
  return drawings.map((drawing) => createImage(drawing, { ...shadesOf(colour), ...extra }));
}

/** Draws a theme's walls and grounds. */
export function tilesetOf(theme: Theme): Tileset {
  const palette = PALETTES[theme.look];
  const { floor, boards, moss, water, hallway } = palette.ground;
  const tiles = terrainTilesOf(palette);
  const wallColours = { ...theme.wall, t: palette.wall.top, d: palette.wall.shade };
  const withImages = (kind: TerrainKind, images: readonly TileImage[]): Tile[] =>
    images.map((image) => ({ ...tiles[kind], image }));
  const variants: Record<TerrainKind, Tile[]> = {
    wall: wallsOf(tiles.wall, theme, wallColours),
    floor: withImages('floor', stonesOf(theme, floor)),
    boards: withImages('boards', paint([BOARDS, mirror(BOARDS)], boards)),
    moss: withImages('moss', [
      ...paint(flips(MOSS), moss, { p: moss, y: moss }),
      ...paint([MOSS], moss, { p: PETAL, y: BRASS }),
    ]),
    water: withImages('water', paint(flips(WATER), water)),
    hallway: withImages('hallway', paint(flips(EARTH), hallway)),
    door: withImages('door', paint([THRESHOLD], boards, { y: BRASS })),
  };
  return {
    variants,
    ceiling: createImage(theme.drawings.top, wallColours),
    ambient: palette.ambient,
  };
}

/** The image of any ground on which a blow is about to land. */
export const THREAT_IMAGE = createImage(DANGER, shadesOf(THREAT_COLOURS.background));
