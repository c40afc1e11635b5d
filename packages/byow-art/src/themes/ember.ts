import type { Drawing } from '../drawing.js';
import type { Theme } from './theme.js';

const TOP: Drawing = [
  'ttttsttttttsttth',
  'thttsthttttstttt',
  'ttttsttttttstttt',
  'tttsssttttsssttt',
  'ssstttsssstttsss',
  'ttttttttsttttttt',
  'tthtttttstthtttt',
  'ttttttttsttttttt',
  'tttttttssstttttt',
  'sstttsstttssttts',
  'ttssstttttttssst',
  'tttsttthtttttstt',
  'tttstttttttttstt',
  'tttstttttttttstt',
  'tttssttttttsssst',
  'ssstssssssssttts',
];

const SIDE: Drawing = [
  'hhhhhhhhhhhhhhhh',
  'mmmmmmmmmmmmmmmm',
  'lbbdmlbbbdmlbbdm',
  'lbbdmlbbbdmlbbdm',
  'lbbdmlbbbdmddddm',
  'ddddmlbbbdmllllm',
  'llllmlbbbdmlbbdm',
  'lbbdmdddddmlbbdm',
  'lbbdmlllllmlbbdm',
  'lbbdmlbbbdmlbbdm',
  'lbbdmlbbbdmddddm',
  'lbbdalbbbdmllllm',
  'ddddalbbbdmlbbda',
  'lllbalbbbdalbbda',
  'lbbdxlbbbdalbbdx',
  'bdddxbddddxbdddx',
];

const TRIM: Drawing = [
  '................',
  '..........a.....',
  '....a....ax.....',
  '....xa...xa.....',
  '.....xa.ax......',
  '.....axxxa......',
  '......axa.......',
  '.......xa.......',
  '......ax........',
  '.....axxa.......',
  '.....xa.xa......',
  '....ax...x......',
];

const FLOOR: Drawing = [
  'jjjjjjjjjjjjjjjj',
  'jlllllljllllllll',
  'jlffffdjlffffffd',
  'jlffffdjlffffffd',
  'jlffffdjlffffffd',
  'jlffffdclffffffd',
  'jlffffdclffffffd',
  'jddddddcdddddddd',
  'jjjjjcccccjjjjjj',
  'llljllllllljllll',
  'ffdjlfffffdjlfff',
  'ffdjlfffffdjlfff',
  'ffdjlfffffdjlfff',
  'ffdjlfffffdjlfff',
  'ffdjlfffffdjlfff',
  'dddjdddddddjdddd',
];

/** Basalt columns with fire in their seams. */
export const EMBER: Theme = {
  look: 'ember',
  drawings: { top: TOP, side: SIDE, trim: TRIM, floor: FLOOR },
  wall: {
    s: 0x9c7c90,
    h: 0xecd0c8,
    m: 0x281a28,
    l: 0x98748c,
    b: 0x745470,
    a: 0xf0602a,
    x: 0xffd060,
  },
  floor: { j: 0x583c40, l: 0x966e66, d: 0x785452, c: 0xf0742e },
};
