import type { Drawing } from '../drawing.js';

/** Signs of 5×5 pixels, for the corner of a figure. With their outline they are 7×7. */
export const BADGE_DRAWINGS = {
  /** A Z. */
  asleep: [
    'wwwww', //
    '...w.',
    '..w..',
    '.w...',
    'wwwww',
  ],
  /** A violet Z. */
  drowsy: [
    'vvvvv', //
    '...v.',
    '..v..',
    '.v...',
    'vvvvv',
  ],
  /** A star. */
  stunned: [
    '..y..', //
    'yywyy',
    '.yyy.',
    '.y.y.',
    'y...y',
  ],
  /** A snowflake. */
  frozen: [
    'c.w.c', //
    '.cwc.',
    'wwwww',
    '.cwc.',
    'c.w.c',
  ],
  /** A noose of vine. */
  held: [
    '.lll.', //
    'l...l',
    'l...l',
    '.glg.',
    'gg.gg',
  ],
  /** A flame. */
  burning: [
    '..r..', //
    '.ror.',
    'royor',
    'oywyo',
    '.oyo.',
  ],
  /** A warning. */
  windUp: [
    '.ryr.', //
    '.ryr.',
    '..y..',
    '.....',
    '.ryr.',
  ],
  /** A question. */
  unaware: [
    '.ccc.', //
    'c...c',
    '..cc.',
    '.....',
    '..c..',
  ],
  /** A heart. */
  lured: [
    'pp.pp', //
    'ppppp',
    'ppppp',
    '.ppp.',
    '..p..',
  ],
  /** A bead of sweat. */
  fleeing: [
    '..c..', //
    '.cc..',
    'cwcc.',
    'cccu.',
    '.uu..',
  ],
  /** A skull. */
  fatal: [
    'wwwww', //
    'wkwkw',
    'wwwww',
    '.www.',
    '.w.w.',
  ],
} satisfies Record<string, Drawing>;

/** The digits from 0 to 9 side by side, each 3×5 with a gap after it. */
export const DIGITS: Drawing = [
  'www..w..www.www.w.w.www.www.www.www.www.',
  'w.w.ww....w...w.w.w.w...w.....w.w.w.w.w.',
  'w.w..w..www..ww.www.www.www...w.www.www.',
  'w.w..w..w.....w...w...w.w.w..w..w.w...w.',
  'www.www.www.www...w.www.www..w..www.www.',
];
