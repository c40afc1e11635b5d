import type { Drawing } from '../drawing.js';
import type { Theme } from './theme.js';

const TOP: Drawing = [
  'tttthttttsttttht',
  'tthhtttsstthhttt',
  'ttttsttttttttstt',
  'tsttttthhtttsstt',
  'sstthttttttttttt',
  'tttttttsttthhtts',
  'thhtttsstttttttt',
  'ttttttttthtttstt',
  'tttstthttttttsst',
  'ttsstttttsttttth',
  'httttttsstthhttt',
  'tttthhtttttttttt',
  'tsttttttthtttstt',
  'ssttstttttttsstt',
  'tttsstthhttttttt',
  'thttttttttstttht',
];

const SIDE: Drawing = [
  'ttshttstthtstths',
  'slstlsslsttslsts',
  'lblslblbslsblbsl',
  'bbllbbdbblbbdbll',
  'bdbbbdmdbbllbbbb',
  'dmdblldbbdbbbdmd',
  'bdbbbbbbdmdblldb',
  'bllbdbbbbdbbbbbb',
  'dbbdmdblldbbdbbd',
  'mdbbdbbbbbddmddm',
  'dbllbbdbbdbbdbbd',
  'bbbbddmddmdbllbb',
  'dbddmdbbddbbbbdd',
  'mddmddddmddddmdd',
  'dmmdmdmmmdmmdmmd',
  'mmmdmmmmmdmmmmmd',
];

const TRIM: Drawing = [
  '................',
  '................',
  '...a.......a....',
  '..axa.....axa...',
  '...a.......a....',
  '................',
  '.......a........',
  '......axa.......',
  '.......a........',
  '................',
  '............a...',
  '...a.......axa..',
  '..axa.......a...',
  '...a............',
];

const FLOOR: Drawing = [
  'jjjjjjjjjjjjjjjj',
  'jjlllllljjjllljj',
  'jlffffffdjlfffdj',
  'jlffffffdjlfffdj',
  'jlffcfffdjffffdj',
  'jlfffcffdjjdddjj',
  'jfffffffdjjjjjjj',
  'jjddddddjjllllfj',
  'jjjjjjjjjlfffffd',
  'jjllljjjjlfffffd',
  'jlfffdjjjlffcffd',
  'jlffffdjjlfffffd',
  'jlffffdjjffffffd',
  'jfffffdjjjddddjj',
  'jjddddjjjjjjjjjj',
  'jjjjjjjjjjjjjjjj',
];

/** Clipped hedges and stepping stones, by moonlight. */
export const GROVE: Theme = {
  look: 'grove',
  drawings: { top: TOP, side: SIDE, trim: TRIM, floor: FLOOR },
  wall: {
    s: 0x4a9444,
    h: 0x94d662,
    m: 0x16382c,
    l: 0x55a04a,
    b: 0x377c40,
    a: 0xf7a8cc,
    x: 0xfff0a0,
  },
  floor: { j: 0x6f7d52, l: 0xa8a588, d: 0x808068, c: 0x808068 },
};
