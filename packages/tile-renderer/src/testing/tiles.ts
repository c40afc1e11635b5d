import {
  createFrame,
  createImage,
  defineTiles,
  type Picture,
  type Point,
  type Tile,
} from '../index.js';

/** Red on the left half, clear on the right. */
const halfRed = createImage(Array<string>(16).fill('rrrrrrrr........'), { r: 0xff0000 });

export const TILES = defineTiles({
  wall: { character: '#', description: 'wall', foreground: 0xffffff, background: 0x808080 },
  floor: { character: '.', description: 'floor', foreground: 0x00ff00, background: 0x000040 },
  hero: {
    character: '@',
    description: 'hero',
    foreground: 0xff0000,
    background: 0,
    image: halfRed,
  },
});

/** A frame drawn as text. The hero stands on floor. */
export function frameOf(...rows: string[]) {
  return createFrame({ cols: rows[0]!.length, rows: rows.length }, (x, y) => {
    const tile = Object.values(TILES).find(({ character }) => character === rows[y]![x])!;
    return tile === TILES.hero ? { tile, ground: TILES.floor } : { tile };
  });
}

const solid = (colour: number) =>
  createImage(Array<string>(16).fill('c'.repeat(16)), { c: colour });
const plain = { description: '', foreground: 0xffffff, background: 0 };

/** Each surface has one channel to itself, so a pixel tells what it shows under any white light. */
export const ROOM_TILES = defineTiles({
  wall: { ...plain, character: '#', image: solid(0xff00ff), side: solid(0x0000ff) },
  floor: { ...plain, character: '.', image: solid(0x00ff00) },
  hero: { ...plain, character: '@', image: solid(0xff0000), foreground: 0xff0000 },
});

/** A frame of blocks, floor and sprites. A space is unlit, and `,` is floor in the faintest light. */
export function roomOf(...rows: string[]) {
  const { wall, floor, hero } = ROOM_TILES;
  return createFrame<Tile>({ cols: rows[0]!.length, rows: rows.length }, (x, y) => {
    const character = rows[y]![x];
    if (character === '@') return { tile: hero, ground: floor };
    if (character === '#') return { tile: wall };
    return { tile: floor, light: { ' ': 0, ',': 0x010101 }[character!] };
  });
}

/** The red, green, blue and alpha of a pixel. */
export function pixelAt({ data, width }: Picture, { x, y }: Point) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.slice(at, at + 4)];
}
