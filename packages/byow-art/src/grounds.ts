import type { Drawing } from './drawing.js';

// In shades of one colour: j darkest, d dark, f the colour itself, l light, h lightest.

/** Planks with staggered joints. */
export const BOARDS: Drawing = [
  'fffffjllllllllll',
  'fffffjffffffddff',
  'fddffjffffffffff',
  'jjjjjjjjjjjjjjjj',
  'llllllllllllllll',
  'ffffffffdddfffff',
  'ffffffffffffffff',
  'jjjjjjjjjjjjjjjj',
  'lllllllllllljlll',
  'fffdddffffffjfff',
  'ffffffffffffjfff',
  'jjjjjjjjjjjjjjjj',
  'llllllllllllllll',
  'ffffffffffffffff',
  'ffddfffffffdddff',
  'jjjjjjjjjjjjjjjj',
];

/** Tufts, and a flower that only some cells show. */
export const MOSS: Drawing = [
  'fffffffffffdffff',
  'fflfffffffffffff',
  'fflflfffffflffff',
  'ffdldffffflflfff',
  'fffdffffffdldfff',
  'fffffffffffdffff',
  'fffffffdffffffff',
  'dffffffffffffffd',
  'fffffffffffpffff',
  'ffffflffffpypfff',
  'ffflflfffffpffff',
  'fffdldfffffdffff',
  'ffffdfffffffffff',
  'ffffffffflffffff',
  'fdfffffffdfffdff',
  'ffffffffffffffff',
];

/** Ripples. */
export const WATER: Drawing = [
  'ffffffffffffffff',
  'ffffffffffffffff',
  'fffllhlfffffffff',
  'fflfffflffffddff',
  'ffffffffffffffff',
  'ffffffffffffffff',
  'fdddffffffffffff',
  'ffffffffffffffff',
  'ffffffffffffffff',
  'fffffffffllhffff',
  'fffffffflfffllff',
  'ffffffffffffffff',
  'ffffffffffffffff',
  'ffffddddffffffff',
  'ffffffffffffffff',
  'ffffffffffffffff',
];

/** Trodden earth, with pebbles. */
export const EARTH: Drawing = [
  'ffffffffffffffff',
  'fffffffffffdffff',
  'ffllffffffffffff',
  'fllllfffffffffff',
  'ffddffffffffffff',
  'fffffffffllfffff',
  'ffffffffllllffff',
  'ffffdffffdddffff',
  'ffffffffffffffff',
  'ffffffffffffffdf',
  'fdffffffffffffff',
  'fffffllfffffffff',
  'fffffddffffflfff',
  'ffffffffffffdfff',
  'ffffffffdfffffff',
  'ffffffffffffffff',
];

/** A studded sill. It looks the same from every side, as a doorway may face any. */
export const THRESHOLD: Drawing = [
  'jjjjjjjjjjjjjjjj',
  'jlllllllllllllfj',
  'jlyffffffffffydj',
  'jlfjjjjjjjjjjfdj',
  'jlfjfffllfffjfdj',
  'jlfjfflfflffjfdj',
  'jlfjflfddflfjfdj',
  'jlfjlfdyydfljfdj',
  'jlfjlfdyydfljfdj',
  'jlfjflfddflfjfdj',
  'jlfjfflfflffjfdj',
  'jlfjfffllfffjfdj',
  'jlfjjjjjjjjjjfdj',
  'jlyffffffffffydj',
  'jfdddddddddddddj',
  'jjjjjjjjjjjjjjjj',
];

/** Warning stripes, so that where a blow will land is told by more than colour. */
export const DANGER: Drawing = [
  'hhhhhhhhhhhhhhhh',
  'hfffjjjffffjjjfh',
  'hffjjjffffjjjffh',
  'hfjjjffffjjjfffh',
  'hjjjffffjjjffffh',
  'hjjffffjjjffffjh',
  'hjffffjjjffffjjh',
  'hffffjjjffffjjjh',
  'hfffjjjffffjjjfh',
  'hffjjjffffjjjffh',
  'hfjjjffffjjjfffh',
  'hjjjffffjjjffffh',
  'hjjffffjjjffffjh',
  'hjffffjjjffffjjh',
  'hffffjjjffffjjjh',
  'hhhhhhhhhhhhhhhh',
];
