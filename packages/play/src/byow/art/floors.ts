import { createImage, IMAGE_SIZE, type Colour, type TileImage } from '@sprout-arcade/tile-renderer';

/** A drawing and its three mirror images, so that a floor does not visibly repeat. */
function variants(rows: readonly string[], palette: Record<string, Colour>): TileImage[] {
  const mirrored = rows.map((row) => Array.from(row).reverse().join(''));
  return [rows, mirrored, rows.toReversed(), mirrored.toReversed()].map((drawing) =>
    createImage(drawing, palette),
  );
}

const FLAGSTONE = [
  'jjjjjjjjjjjjjjjj',
  'jllllllllllllllf',
  'jlffffffffffffff',
  'jlfffffffffcffff',
  'jlffffffffcfffff',
  'jlffffffffccffff',
  'jlffffffffffcfff',
  'jlffdfffffffffff',
  'jlffffffffffffff',
  'jlffffffffffffff',
  'jlffffffffffdfff',
  'jlffffffffffffff',
  'jlfffffdffffffff',
  'jlffffffffffffff',
  'jlfffffffffffffd',
  'jfffffffffffffdd',
];

function flagstone(face: Colour, crack: Colour): TileImage {
  return createImage(FLAGSTONE, { j: 0x4a4650, l: 0x736e72, f: face, d: 0x5b5760, c: crack });
}

const BOARDS = [
  'wwwwwjllllllllll',
  'wwwwwjwwwwwwddww',
  'wddwwjwwwwwwwwww',
  'jjjjjjjjjjjjjjjj',
  'vvvvvvvvvvvvvvvv',
  'vvvvvvvvdddvvvvv',
  'vvvvvvvvvvvvvvvv',
  'jjjjjjjjjjjjjjjj',
  'llllllllllllwwww',
  'wwwdddwwwwwwwwww',
  'wwwwwwwwwwwwwwww',
  'jjjjjjjjjjjjjjjj',
  'vvvvvvvvvvvvjvvv',
  'vvvvvvvvvvvvjvvv',
  'vvddvvvvvvvvjvvv',
  'jjjjjjjjjjjjjjjj',
];
const WOOD = { w: 0x8a5c38, v: 0x7f5333, l: 0x966740, d: 0x70472b, j: 0x573622 };

const MOSS = [
  'gggggggggggdgggg',
  'gglggggggggggggg',
  'gglglggggggglggg',
  'ggdldggggglglggg',
  'gggdggggggdldggg',
  'gggggggggggdgggg',
  'gggggggdgggggggg',
  'dggggggggggggggd',
  'gggggggggggpgggg',
  'ggggglggggpypggg',
  'ggglglgggggpgggg',
  'gggdldgggggdgggg',
  'ggggdggggggggggg',
  'ggggggggglgggggg',
  'gdgggggggdgggdgg',
  'gggggggggggggggg',
];
const GREENS = { g: 0x4a7d3e, d: 0x3a6636, l: 0x74ab52 };

const WATER = [
  'wwwwwwwwwwwwwwww',
  'wwwwwwwwwwwwwwww',
  'wwwllhlwwwwwwwww',
  'wwlwwwwlwwwwddww',
  'wwwwwwwwwwwwwwww',
  'wwwwwwwwwwwwwwww',
  'wdddwwwwwwwwwwww',
  'wwwwwwwwwwwwwwww',
  'wwwwwwwwwwwwwwww',
  'wwwwwwwwwlllwwww',
  'wwwwwwwwlwwwllww',
  'wwwwwwwwwwwwwwww',
  'wwwwwwwwwwwwwwww',
  'wwwwddddwwwwwwww',
  'wwwwwwwwwwwwwwww',
  'wwwwwwwwwwwwwwww',
];

const EARTH = [
  'eeeeeeeeeeeeeeee',
  'eeeeeeeeeeedeeee',
  'eelleeeeeeeeeeee',
  'elllleeeeeeeeeee',
  'eeddeeeeeeeeeeee',
  'eeeeeeeeelleeeee',
  'eeeeeeeelllleeee',
  'eeeedeeeedddeeee',
  'eeeeeeeeeeeeeeee',
  'eeeeeeeeeeeeeede',
  'edeeeeeeeeeeeeee',
  'eeeeelleeeeeeeee',
  'eeeeeddeeeeeleee',
  'eeeeeeeeeeeedeee',
  'eeeeeeeedeeeeeee',
  'eeeeeeeeeeeeeeee',
];
const SOIL = { e: 0x705c48, d: 0x59473a, l: 0x8c775e };

const ARCH = [
  'kkkkkkkkkkkkkkkk',
  'kggllllllllllggk',
  'kggwwwwwwwwwwggk',
  'kwwddddddddddwwk',
  'klwdkkkkkkkklwdk',
  'klwkjjjjjjjjkwdk',
  'klwkjjjjjjjjkwdk',
  'klwkeeeeeeeekwdk',
  'klwkeeeeeeeekwdk',
  'kggkeeeeeeeekggk',
  'klwkeeeeeeeekwdk',
  'klwkeeeeeeeekwdk',
  'klwkeeeeeeeekwdk',
  'klwkeeeeeeeekwdk',
  'kggkeeeeeeeekggk',
  'kkkkeeeeeeeekkkk',
];

/** The variants of each kind of ground. */
export const FLOORS = {
  floor: [
    flagstone(0x67636a, 0x4a4650),
    ...[0x67636a, 0x625e66, 0x6b666b, 0x646168, 0x696467].map((face) => flagstone(face, face)),
  ],
  boards: variants(BOARDS, WOOD).slice(0, 2),
  moss: [
    ...variants(MOSS, { ...GREENS, p: GREENS.g, y: GREENS.l }),
    createImage(MOSS, { ...GREENS, p: 0xf0c4dc, y: 0xfff3c4 }),
  ],
  water: variants(WATER, { w: 0x2f6fa3, d: 0x28608f, l: 0x5ba3cf, h: 0xc4e8f5 }),
  hallway: variants(EARTH, SOIL),
  door: [
    createImage(ARCH, { ...WOOD, k: 0x2e2024, l: 0xc08a50, w: 0xa5703f, g: 0xe0b458, e: SOIL.e }),
  ],
};

/** How much light each row loses at the foot of a wall, from the top. */
const SHADOW = [0.45, 0.45, 0.3, 0.15];

/** A floor with the shadow of a wall along its top. */
export function shade({ pixels }: TileImage): TileImage {
  const lost = (byte: number): number =>
    byte % 4 === 3 ? 0 : (SHADOW[Math.floor(byte / 4 / IMAGE_SIZE)] ?? 0);
  return { pixels: pixels.map((value, byte) => value * (1 - lost(byte))) };
}
