import type { Drawing } from '../drawing.js';
import type { Theme } from './theme.js';

const TOP: Drawing = [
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

const SIDE: Drawing = [
  'hhhhhhhhhhhhhhhh',
  'mmmmmmmmmmmmmmmm',
  'lllmlllllllmllll',
  'bbdmlbbbbbdmlbbb',
  'dddmbddddddmbddd',
  'mmmmmmmmmmmmmmmm',
  'lllllllmlllllllm',
  'lbbbbbdmlbbdbbdm',
  'bddddddmbddddddm',
  'mmmmmmmmmmmmmmmm',
  'lllmlllllllmllll',
  'bbdmlbbdbbdmlbbb',
  'dddmbddddddmbddd',
  'mmmmmmmmmmmmmmmm',
  'bbbbbbdmbbbbbbdm',
  'dddddddmdddddddm',
];

const TRIM: Drawing = [
  '...aaxa...aax...',
  '...axaa...axa...',
  '....aax....a....',
  '.....a....xa....',
  '....xa.....aa...',
  '.....aa.....x...',
  '......x.....a...',
  '.....aa.........',
  '......a.........',
  '.....xa.........',
  '......a.........',
];

const FLOOR: Drawing = [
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

/** Old brick and flagstones, by lantern light. */
export const CELLAR: Theme = {
  look: 'cellar',
  drawings: { top: TOP, side: SIDE, trim: TRIM, floor: FLOOR },
  wall: {
    s: 0xc4b29c,
    h: 0xf8ecd4,
    m: 0x4a3438,
    l: 0xc2836a,
    b: 0xa5654f,
    a: 0x5c9a45,
    x: 0x92cc5c,
  },
  floor: { j: 0x6a646a, l: 0xaaa39e, d: 0x867f81, c: 0x6a646a },
};
