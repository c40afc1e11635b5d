import { createImage, IMAGE_SIZE, type TileImage } from '@sprout-arcade/tile-renderer';

const PALETTE = {
  k: 0x241d2b,
  t: 0xb0a5a2,
  s: 0x9d9294,
  h: 0xe2d7c6,
  m: 0x322a3a,
  b: 0x5c4f5e,
  l: 0x6f616d,
  g: 0x5c8a45,
};

const TOP = [
  'tttttttstttttttt',
  'tttttttstttttttt',
  'ttsttttstttttstt',
  'tttttttstttttttt',
  'tttttttstttttttt',
  'tttttttsttsttttt',
  'tttttttstttttttt',
  'ssssssssssssssss',
  'ttttttttttttttts',
  'ttttttttttttttts',
  'tttttsttttttttts',
  'ttttttttttttttts',
  'ttttttttttstttts',
  'ttttttttttttttts',
  'ttttttttttttttts',
  'ssssssssssssssss',
];

const FACE = [
  'hhhhhhhhhhhhhhhh',
  'mmmmmmmmmmmmmmmm',
  'lllmlllllllmllll',
  'bbbmbbbbbbbmbbbb',
  'mmmmmmmmmmmmmmmm',
  'lllllllmlllllllm',
  'bbbbbbbmbbbbbbbm',
  'mmmmmmmmmmmmmmmm',
  'bbbmbbbbbbbmbbbb',
  'kkkkkkkkkkkkkkkk',
];

const IVY_FACE = [
  'hhhhggghhhgghhhh',
  'mmmggggmmgggmmmm',
  'lllmgglllggmllll',
  'bbbmbggbbbgmbbbb',
  'mmmmmgmmmmggmmmm',
  'lllllggmlllglllm',
  'bbbbbbgmbbbbbbbm',
  'mmmmmmmmmmmmmmmm',
  'bbbmbbbbbbbmbbbb',
  'kkkkkkkkkkkkkkkk',
];

/** The sides on which a wall ends, as bits. It shows its face where it ends to the south. */
export const WALL_ENDS = { north: 1, west: 2, east: 4, south: 8 };

function drawWall(ends: number, face: readonly string[]): TileImage {
  const rows = ends & WALL_ENDS.south ? [...TOP.slice(face.length), ...face] : [...TOP];
  if (ends & WALL_ENDS.north) rows.splice(0, 2, 'k'.repeat(IMAGE_SIZE), 'h'.repeat(IMAGE_SIZE));
  const edged = rows.map((row, y) => {
    const isTop = !(ends & WALL_ENDS.south) || y < IMAGE_SIZE - face.length;
    const rim = isTop && !row.startsWith('k') ? 'h' : '';
    const west = ends & WALL_ENDS.west ? `k${rim}` : '';
    const east = ends & WALL_ENDS.east ? `${rim}k` : '';
    return west + row.slice(west.length, IMAGE_SIZE - east.length) + east;
  });
  return createImage(edged, PALETTE);
}

/** For each set of `WALL_ENDS`, the wall's variants. Ivy grows on one face in six. */
export const WALLS: readonly (readonly TileImage[])[] = Array.from({ length: 16 }, (_, ends) => [
  drawWall(ends, IVY_FACE),
  ...new Array<TileImage>(5).fill(drawWall(ends, FACE)),
]);

/** A wall that stands alone. */
export const PILLAR = createImage(
  [
    '..kkkkkkkkkkkk..',
    '..khhhhhhhhhhk..',
    '..khtttttttthk..',
    '..khtttttttthk..',
    '..khhhhhhhhhhk..',
    '..kkmmmmmmmmkk..',
    '...kthtstslbk...',
    '...kthtstslbk...',
    '...kthtstslbk...',
    '...kthtstslbk...',
    '...kthtstslbk...',
    '...kthtstslbk...',
    '..kkthtstslbkk..',
    '..khhhhtttsslk..',
    '..kllllbbbbbbk..',
    '..kkkkkkkkkkkk..',
  ],
  PALETTE,
);
