import type { Drawing } from '../ink.js';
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
  drawings: { top: TOP, side: SIDE, trim: TRIM, floor: FLOOR },
  wall: {
    t: 0xe6f0fa,
    s: 0xc2d6ee,
    h: 0xffffff,
    m: 0x2c4c8c,
    l: 0x9cdcf7,
    b: 0x62aee6,
    d: 0x437fc4,
    a: 0xb07cf0,
    x: 0xead6ff,
  },
  floor: { j: 0x56709c, l: 0x93b0d2, f: 0x7590b8, d: 0x6782ac, c: 0xb4cfe8 },
  ground: { boards: 0x8c7c7c, moss: 0x62a098, water: 0x2a62c4, hallway: 0x8a96b4 },
  ambient: 0x4660a0,
  memory: 0x303c6c,
};
