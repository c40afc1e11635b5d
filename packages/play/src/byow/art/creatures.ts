import type { Drawing } from './ink.js';

// Each faces right, and has a colour and an outline that no other has.

/** Cream, with an eye on each wing. */
export const MOTH: Drawing = [
  '................',
  '.....t....t.....',
  '......t..t......',
  '.fff...bb...fff.',
  '.fffff.kk.fffff.',
  '.foofffbbfffoof.',
  '.fokoffttffokof.',
  '..foofftbffoof..',
  '...ffffbtffff...',
  '....tttbbttt....',
  '...tfft.btfft...',
  '...tfot..tfot...',
  '....tt....tt....',
  '................',
  '................',
  '................',
];

/** Brown, low and long-tailed. */
export const RAT: Drawing = [
  '................',
  '................',
  '................',
  '................',
  '..........pp....',
  '.pp......bpp.p..',
  '.p......bbbbbp..',
  '.p..bbbbbbbbbb..',
  '.p.bttbbbbbrkb..',
  '.pbttbbbbbbbbbp.',
  '..bbbbbbbbbbbw..',
  '..Bbbbbbbbtt....',
  '..BBBbbtttB.....',
  '...BB....BB.....',
  '...ppp...ppp....',
  '................',
];

/** Lime green, with eyes on stalks. */
export const SLUG: Drawing = [
  '................',
  '................',
  '.........ww..ww.',
  '.........wk..wk.',
  '..........l..l..',
  '..........l..l..',
  '.........lllll..',
  '......lllllllll.',
  '....llwlllllkkl.',
  '...llwllgllllll.',
  '...lllllllglllg.',
  '..llgllgllllllg.',
  '..gllllllllllgg.',
  '.ggggggggggggg..',
  '.yyyyyyyyyyyyyy.',
  '................',
];

/** A spotted violet mushroom. */
export const PUFFBALL: Drawing = [
  '................',
  '................',
  '.....vvvvvv.....',
  '...vvwwvvvvvv...',
  '..vvvwwvvvwwvv..',
  '..vvvvvvvvwwvv..',
  '.vwwvvvwvvvvvvv.',
  '.vwwvvvvvvvvwvV.',
  '.VVvvvvvvvvvVVV.',
  '..VVVVVVVVVVVV..',
  '.....tttttt.....',
  '.....fkffkf.....',
  '.....ffffff.....',
  '....fffkkfff....',
  '...gtffffffttg..',
  '................',
];

/** A blue shell and a horn. */
export const BEETLE: Drawing = [
  '................',
  '................',
  '................',
  '..............w.',
  '.............ww.',
  '....uuuuu....we.',
  '..uuccuuuuu..we.',
  '..uccuuuuuuU.ee.',
  '.uucuuuuuuuUnne.',
  '.uuuuuuuuuUnnnn.',
  '.UuuuuuuuUUnyrn.',
  '.UUUUUUUUUUnnnn.',
  '..nnnnnnnnnnnn..',
  '..s..s..s..s....',
  '.ss.ss..ss.ss...',
  '................',
];

/** Black and white, with a coin in its beak. */
export const MAGPIE: Drawing = [
  '................',
  '.........SSS....',
  '........SnnnS...',
  '........nnwknoo.',
  '........nnnnnO..',
  '.u.....Snnnn.yy.',
  '.uu..SSnnnnn.yy.',
  '..uuSnwwwnnw....',
  '...Uuuuwwnwe....',
  '....Uuuuuwwe....',
  '.....UUuwwwe....',
  '.......eeee.....',
  '.......o..o.....',
  '.......o..o.....',
  '.......oo.oo....',
  '................',
];

/** A pale ghost. */
export const SHADE: Drawing = [
  '................',
  '......cccc......',
  '....ccwwwwcc....',
  '....cwwwwwwc....',
  '...cwwUUwwUUc...',
  '...cwwkUwwkUc...',
  '...cwwwwwwwwc...',
  '.cccwwwwkkwwccc.',
  '.ccwwwwwkkwwwcc.',
  '...cwwwwwwwwc...',
  '...ccwwwwwwcc...',
  '..uccccwcccccu..',
  '..uuccucccuccu..',
  '..u.uu.uuu.uu...',
  '................',
  '................',
];

/** A giant of thorns, which fills its cell. */
export const WARDEN: Drawing = [
  '..y..y.yy.y..y..',
  '..gl.glgglg.lg..',
  '...gggggggggg...',
  '.w..bttttttb..w.',
  '.gg.bkkttkkb.gg.',
  'glggbyrttrybgglg',
  'gllgbttttttbgllg',
  '.ttbbkwkkwkbbtt.',
  'wtb.btkkkktb.btw',
  '.tb.gbttttbg.bt.',
  '.tb.lgbrrbgl.bt.',
  'tttb.gbrybg.bttt',
  'tftb.btbbtb.btft',
  '.bb.btb..btb.bb.',
  '...bttb..bttb...',
  '................',
];
