import type { Tile } from '@sprout-arcade/byow-core';
import type { Frame } from '@sprout-arcade/tile-renderer';
import { CELLAR } from './art/themes/cellar.js';
import { sceneryOf } from './dress.js';
import { drawRoom } from './room.js';

const COVER = [
  '###########',
  '#.¤..#==¤=#',
  '#....#=T==#',
  '#..$.+====#',
  '#....###+##',
  '#"".@..r..#',
  '#"%"....>.#',
  '#"~~~.p..¤#',
  '#~~~~.....#',
  '###########',
];

/** The room on the home page, which has to load only one theme for it. */
export function drawCover(): Frame<Tile> {
  return drawRoom(COVER, sceneryOf(CELLAR));
}
