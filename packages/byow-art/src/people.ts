import { recolour, type Drawing } from './drawing.js';

/** A seedling in a red coat, holding a lantern. */
export const AVATAR: Drawing = [
  '................',
  '...lll...lll....',
  '...gllg.lllg....',
  '.....gggg.......',
  '....ffffff......',
  '...ffffffff.....',
  '...fffkffkf.....',
  '...fffkffkf..B..',
  '...ffpffffp.BBB.',
  '....ffffff..yyy.',
  '...rrrrrrrrfywy.',
  '..frrrryrrr.ywy.',
  '...RrrrrrrR.BBB.',
  '...RRRRRRRR.....',
  '....BB..BB......',
  '................',
];

/** The second player, with a blue coat and petals. */
export const PARTNER: Drawing = recolour(AVATAR, { r: 'u', R: 'U', l: 'p', g: 'v' });

/** A mole in a hat, with a pack. */
export const TRADER: Drawing = [
  '................',
  '......GGGG......',
  '......GyyG......',
  '..ccGGGGGGGG....',
  '.bbbbssssss.....',
  '.bttbswkswks....',
  '.bbbbsssssspp...',
  '.bttbsssssspp...',
  '.byybssssss.....',
  '.bbbbggggggg....',
  '.bttbggttgggpp..',
  '.bbbbggttggg.yy.',
  '..BB.ggttggg.yo.',
  '.....GGGGGGG....',
  '.....pp...pp....',
  '................',
];
