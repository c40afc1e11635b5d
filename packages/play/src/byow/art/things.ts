import { recolour, type Drawing } from './ink.js';

/** The last seed. */
export const SEED: Drawing = [
  '................',
  '.......ll.....w.',
  '.......wy.......',
  '......wyyy......',
  '......wyyy......',
  '.....wyyyyo.....',
  '.....wyyyyo.....',
  '....wwyyyyyo....',
  '....wyyyoyyo....',
  '.w..yyyyoyyo....',
  '....yyyyoyoo..w.',
  '....oyyoyyoO....',
  '.....oooooO.....',
  '......OOOO......',
  '................',
  '................',
];

/** An arch, and steps that go down into the dark. */
export const STAIRS: Drawing = [
  '.....eeyyee.....',
  '...eeseyyesee...',
  '..eesskkkkssee..',
  '.eeskkkkkkkksee.',
  '.sskkkkyykkkkss.',
  '.eekkkkyykkkkee.',
  '.eskkyyyyyykkse.',
  '.sskkkyyyykkkss.',
  '.eekkkkyykkkkee.',
  '.eskknnnnnnkkse.',
  '.sskkkkkkkkkkss.',
  '.eekSSSSSSSSkee.',
  '.esknnnnnnnnkse.',
  '.ssssssssssssss.',
  '.eeeeeeeeeeeeee.',
  '................',
];

/** A small heap of gold. */
export const COINS: Drawing = [
  '................',
  '................',
  '................',
  '................',
  '................',
  '...........w....',
  '.....yyyy.......',
  '....ywyyyy......',
  '....OyyyyO......',
  '....oOOOOo.yy...',
  '....OooooOywyy..',
  '..yyoOOOOoyyoy..',
  '.ywyyyoooOyyoy..',
  '.OyyyyOOO..oo...',
  '..OOOO..........',
  '................',
];

/** Three berries on a sprig. */
export const BERRIES: Drawing = [
  '................',
  '................',
  '................',
  '.........ll.....',
  '....lll.llg.....',
  '....gllGlg......',
  '.......G........',
  '.....rrGrr......',
  '....rwrRwrr.....',
  '....rrrRrrr.....',
  '....RrRrrRR.....',
  '.....RrwrrR.....',
  '......rrrr......',
  '.......RR.......',
  '................',
  '................',
];

/** A corked flask. */
export const TONIC: Drawing = [
  '................',
  '................',
  '.......bb.......',
  '.......bB.......',
  '......cccc......',
  '.......cc.......',
  '.......cc.......',
  '.....cccccc.....',
  '....cwppppcc....',
  '....cwrprrrc....',
  '....crrrrprc....',
  '....crrrrrRc....',
  '....ccRRRRcc....',
  '.....cccccc.....',
  '................',
  '................',
];

/** A lantern on a post. */
export const LAMP: Drawing = [
  '................',
  '.......OO.......',
  '.....OOooOO.....',
  '....OOOOOOOO....',
  '.....yffffy.....',
  '.....yfwwfy.....',
  '.....yfwwfy.....',
  '.....yffffy.....',
  '....OOOOOOOO....',
  '......OooO......',
  '.......oO.......',
  '.......oO.......',
  '.......oO.......',
  '......ooOO......',
  '.....oooOOO.....',
  '................',
];

/** The same, put out. */
export const DARK_LAMP: Drawing = recolour(LAMP, { y: 's', f: 'n', w: 'S', o: 'e', O: 's' });

/** An altar with candles, under a floating crystal. */
export const SHRINE: Drawing = [
  '................',
  '.......wc.......',
  '......wccu......',
  '......wccu......',
  '..y...ccuu...y..',
  '..o....cu....o..',
  '..f..........f..',
  '..f..........f..',
  '.eeeeeeeeeeeeee.',
  '.SssssssssssssS.',
  '...sSSSccSSSs...',
  '...sSScSScSSs...',
  '...sSSSccSSSs...',
  '..eeeeeeeeeeee..',
  '..SssssssssssS..',
  '................',
];

/** The same, once it has given what it had. */
export const SPENT_SHRINE: Drawing = recolour(SHRINE, { w: 's', c: 'n', u: 'n', y: '.', o: '.' });
