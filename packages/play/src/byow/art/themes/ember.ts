import type { Drawing } from '../ink.js';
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
  drawings: { top: TOP, side: SIDE, trim: TRIM, floor: FLOOR },
  wall: {
    t: 0xc8a8b4,
    s: 0x9c7c90,
    h: 0xecd0c8,
    m: 0x281a28,
    l: 0x98748c,
    b: 0x745470,
    d: 0x523a54,
    a: 0xf0602a,
    x: 0xffd060,
  },
  floor: { j: 0x583c40, l: 0x966e66, f: 0x88625c, d: 0x785452, c: 0xf0742e },
  ground: { boards: 0x94583a, moss: 0x8c8438, water: 0x2c8c8c, hallway: 0x84645a },
  ambient: 0x70444c,
  memory: 0x584468,
};
