import { createFrame, createImage, defineTiles } from '../index.js';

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
