import type { SeedKind } from '@sprout-arcade/byow-core/expedition';
import type { Drawing } from '../drawing.js';

/** What each seed grows, in 8×8 pixels, for its packet and its sprout. */
export const SEED_EMBLEMS: Readonly<Record<SeedKind, Drawing>> = {
  /** A flame. */
  flame: [
    '...r....', //
    '...rr..r',
    '.r.ror.r',
    '.rrooorr',
    'rrooyoor',
    'rooyyyor',
    'rooywyor',
    '.royyyr.',
  ],
  /** Crossed briars. */
  thorn: [
    '.w....w.', //
    'hh.w..hh',
    '.hhh.hh.',
    'w.hhhh.w',
    '..hhhh..',
    '.hh.hhhw',
    'hh.w..hh',
    '.w....w.',
  ],
  /** A sleeper's Z. */
  puff: [
    '.vvvvvv.', //
    '.vwwwwv.',
    '....wv..',
    '...wv...',
    '..wv....',
    '.wv.....',
    '.vwwwwv.',
    '.vvvvvv.',
  ],
  /** A curling tendril. */
  vine: [
    '..llll..', //
    '.lg..ll.',
    '.l.lg.l.',
    '.l.l..l.',
    '.lg.lll.',
    '..lg....',
    'll.lg...',
    '.gllgg..',
  ],
  /** A dandelion clock. */
  gust: [
    '.w.w.w..', //
    '..www..w',
    'wwwewww.',
    '..www...',
    '.w.g.w.w',
    '...g....',
    '...g.l..',
    '...gl...',
  ],
  /** A drop. */
  dew: [
    '...u....', //
    '...uu...',
    '..uuuu..',
    '.uucuuu.',
    '.ucuuuu.',
    '.ucuuuU.',
    '.uuuuUU.',
    '..UUUU..',
  ],
  /** A bolt. */
  spark: [
    '....yyy.', //
    '...yyy..',
    '..yyy...',
    '.yywyyy.',
    '...wyy..',
    '...yy...',
    '..yy....',
    '..y.....',
  ],
  /** A snowflake. */
  frost: [
    '...c....', //
    '.c.w.c..',
    '..cwc...',
    'cwwwwwc.',
    '..cwc...',
    '.c.w.c..',
    '...c....',
    '........',
  ],
  /** A sunflower. */
  glow: [
    '.y.yy.y.', //
    'yyyyyyyy',
    '.yybbyy.',
    'yybBBbyy',
    'yybBBbyy',
    '.yybbyy.',
    'yyyyyyyy',
    '.y.yy.y.',
  ],
  /** Three blades. */
  grass: [
    '...l....', //
    'l..l...l',
    'l..l..l.',
    'gl.lg.l.',
    '.l.lg.l.',
    '.lglglg.',
    '.gggggg.',
    '.GGGGGG.',
  ],
  /** A honey pot. */
  lure: [
    '..ffff..', //
    '..oooo..',
    '.yyyyyo.',
    'ywyyyyoo',
    'yyOOOOoo',
    'yyyyyyoo',
    '.yyyyoo.',
    '..OOOO..',
  ],
  /** A heart. */
  mend: [
    '........', //
    '.pp..pp.',
    'pwpppppp',
    'pppppppr',
    'pppppppr',
    '.pppppr.',
    '..pppr..',
    '...pr...',
  ],
};
