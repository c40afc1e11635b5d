import { TILES, type Tile } from '@sprout-arcade/byow-core';
import { createImage, mixColours, type Colour, type TileImage } from '@sprout-arcade/tile-renderer';
import { BOARDS, DANGER, EARTH, MOSS, THRESHOLD, WATER } from './grounds.js';
import { mirror, type Drawing } from './ink.js';
import type { Theme } from './themes/theme.js';

/** A theme's terrain. Each kind has variants, so that a floor does not visibly repeat. */
export interface Terrain {
  readonly variants: Readonly<Partial<Record<Tile['kind'], readonly Tile[]>>>;
  readonly ceiling: TileImage;
}

const BRASS = 0xf0c860;
const PETAL = 0xf7d0e4;
const SLATE = 0x38383c;
const ALARM = 0xe8322a;
/** Shadows lean towards violet and highlights towards cream, as they do by lamplight. */
const SHADOW = 0x1c1230;
const GLEAM = 0xfff6d8;

function shadesOf(colour: Colour): Record<'j' | 'd' | 'f' | 'l' | 'h', Colour> {
  return {
    j: mixColours(colour, SHADOW, 0.42),
    d: mixColours(colour, SHADOW, 0.18),
    f: colour,
    l: mixColours(colour, GLEAM, 0.17),
    h: mixColours(colour, GLEAM, 0.6),
  };
}

function flips(drawing: Drawing): Drawing[] {
  return [drawing, mirror(drawing), drawing.toReversed(), mirror(drawing).toReversed()];
}

/** Tiles of one kind. In a terminal they are their colour's highlight on its shadow. */
function groundsOf(base: Tile, colour: Colour, images: readonly TileImage[]): Tile[] {
  const foreground = mixColours(colour, GLEAM, 0.3);
  const background = mixColours(colour, 0, 0.68);
  return images.map((image) => ({ ...base, foreground, background, image }));
}

function wallsOf({ drawings, wall }: Theme): Tile[] {
  const plain: Tile = {
    ...TILES.wall,
    foreground: wall.t,
    // Nearly grey, as a terminal with 256 colours turns dim tints into garish ones.
    background: mixColours(wall.d, SLATE, 0.7),
    image: createImage(drawings.top, wall),
    side: createImage(drawings.side, wall),
  };
  const trimmed = drawings.side.map((row, y) =>
    Array.from(row, (letter, x) => (drawings.trim[y]?.[x] ?? '.').replace('.', letter)).join(''),
  );
  return [{ ...plain, side: createImage(trimmed, wall) }, ...new Array<Tile>(4).fill(plain)];
}

function stonesOf({ drawings, floor }: Theme): TileImage[] {
  const whole = [0, 0.12, 0.24, 0.36, 0.06, 0.18].map((wear) => {
    const face = mixColours(floor.f, floor.d, wear * 2);
    return createImage(drawings.floor, { ...floor, f: face, c: mixColours(face, floor.d, 0.5) });
  });
  return [createImage(drawings.floor, floor), ...whole];
}

/** Draws a theme's walls and grounds. */
export function terrainOf(theme: Theme): Terrain {
  const { boards, moss, water, hallway } = theme.ground;
  const paint = (drawings: Drawing[], colour: Colour, extra = {}): TileImage[] =>
    drawings.map((drawing) => createImage(drawing, { ...shadesOf(colour), ...extra }));
  const tufts = [
    ...paint(flips(MOSS), moss, { p: moss, y: moss }),
    ...paint([MOSS], moss, { p: PETAL, y: BRASS }),
  ];
  return {
    variants: {
      wall: wallsOf(theme),
      floor: groundsOf(TILES.floor, theme.floor.f, stonesOf(theme)),
      boards: groundsOf(TILES.boards, boards, paint([BOARDS, mirror(BOARDS)], boards)),
      moss: groundsOf(TILES.moss, moss, tufts),
      water: groundsOf(TILES.water, water, paint(flips(WATER), water)),
      hallway: groundsOf(TILES.hallway, hallway, paint(flips(EARTH), hallway)),
      door: groundsOf(TILES.door, boards, paint([THRESHOLD], boards, { y: BRASS })),
    },
    ceiling: createImage(theme.drawings.top, theme.wall),
  };
}

/** What any ground turns into where a blow is about to land. */
export const THREAT: Pick<Tile, 'image' | 'foreground' | 'background'> = {
  image: createImage(DANGER, shadesOf(ALARM)),
  foreground: GLEAM,
  background: ALARM,
};
