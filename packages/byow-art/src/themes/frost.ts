import type { Drawing } from '../drawing.js';
import type { Theme } from './theme.js';

const TOP: Drawing = [
  'tttttttttttttttt',
  'ttttttttttthtttt',
  'ttsssttttttttttt',
  'tstttstttttttttt',
  'tttttttttttttttt',
  'tttttttttssstttt',
  'ttthttttstttsstt',
  'tttttttttttttttt',
  'tttttttttttttttt',
  'ttttttttttttttht',
  'ttttsstttttttttt',
  'ttssttsttttttttt',
  'tttttttttttttttt',
  'tttttttthttsstts',
  'tttttttttttttttt',
  'tttttttttttttttt',
];

const SIDE: Drawing = [
  'hhhhhhhhhhhhhhhh',
  'shhsshhhsshhshhs',
  'mshmmshsmmhsmssm',
  'lmsllmhmllsmlmml',
  'lbmlbbsdlbmdlbbd',
  'lbdlbbmdlbbdlbbd',
  'bbdlblbdlbbdbbld',
  'bbdbblbdbbldbbld',
  'bddblbbdblbdblbd',
  'mmmmmmmmmmmmmmmm',
  'llllldmlllllllld',
  'lbblbdmlbbbblbbd',
  'lblbbdmlbbblbbbd',
  'blbbbdmbbblbbbbd',
  'bbbdddmbbbbbbddd',
  'ddddddmddddddddd',
];

const TRIM: Drawing = [
  '................',
  '................',
  '................',
  '.......x........',
  '......xa....x...',
  '......xa...xa...',
  '...x..xaa..xa...',
  '...xa.xaa.xaa...',
  '...xaaxaa.xa....',
  '....aaaaaaaa....',
];

const FLOOR: Drawing = [
  'jjjjjjjjjjjjjjjj',
  'jlllllllffffffff',
  'jlffffffffffffff',
  'jlffffflffffffff',
  'jlfffflfffffffff',
  'jlffflfflfffffff',
  'jlffffflffffffff',
  'jffffffffffcffff',
  'jfffffffffcfffff',
  'jfffffffffccffff',
  'jffffffffcffcfff',
  'jfffffffffffffff',
  'jffffffffffffffd',
  'jffffffffffffffd',
  'jffffffffffffffd',
  'jffffffffffddddd',
];

/** Snow on walls of ice, and a frozen floor. */
export const FROST: Theme = {
  look: 'frost',
  drawings: { top: TOP, side: SIDE, trim: TRIM, floor: FLOOR },
  wall: {
    s: 0xc2d6ee,
    h: 0xffffff,
    m: 0x2c4c8c,
    l: 0x9cdcf7,
    b: 0x62aee6,
    a: 0xb07cf0,
    x: 0xead6ff,
  },
  floor: { j: 0x56709c, l: 0x93b0d2, d: 0x6782ac, c: 0xb4cfe8 },
};
