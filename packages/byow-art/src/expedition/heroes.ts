import type { HeroKind } from '@sprout-arcade/byow-core/expedition';
import type { Drawing } from '../drawing.js';

/** Each hero is the seedling, dressed for the part and holding the lantern. */
export const HERO_DRAWINGS: Readonly<Record<HeroKind, Drawing>> = {
  /** A straw hat, and green overalls. */
  gardener: [
    '................',
    '......ll.ll.....',
    '.....yyygy......',
    '....yyyyyyy.....',
    '....rrrrrrr.....',
    '.yyyyyyyyyyyyo..',
    '...offffffo.....',
    '...fffkffkf..B..',
    '...ffpffffp.BBB.',
    '....ffffff..yyy.',
    '...wwgwwgwwfywy.',
    '..fwggggggw.ywy.',
    '...gggllggg.BBB.',
    '...GGGGGGGG.....',
    '....BB..BB......',
    '................',
  ],
  /** A pot helm with a leaf for a plume, and a shield. */
  knight: [
    '................',
    '...lll..........',
    '....gllg........',
    '....eeeeee......',
    '...ewweeees.....',
    '...eeeeeees.....',
    '...eskkkkkk.....',
    '...esfkffkf..B..',
    '...esffffff.BBB.',
    '.uuuusssss..yyy.',
    '.uwwuUeeeesfywy.',
    '.uwwuUeyees.ywy.',
    '.uuuuUsssss.BBB.',
    '..uuUSSSSSS.....',
    '....SS..SS......',
    '................',
  ],
  /** A violet hood and cloak. */
  hunter: [
    '................',
    '..ll............',
    '...gvvv.........',
    '...vvvvvv.......',
    '..vvvvvvvvv.....',
    '..vvVVVVVVv.....',
    '..vVffffffV.....',
    '..vVffkffkV..B..',
    '..vVffkffkV.BBB.',
    '...VVffffV..yyy.',
    '..vvvvyvvvvfywy.',
    '.vvVvbbbbvV.ywy.',
    '.vVVvbttbvV.BBB.',
    '.VVVVBBBBVV.....',
    '....BB..BB......',
    '................',
  ],
};
