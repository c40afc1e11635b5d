import type { Tile } from '@sprout-arcade/byow-core';
import type { Frame } from '@sprout-arcade/tile-renderer';
import { drawPreview } from './preview-picture.js';
import { CELLAR } from './themes/cellar.js';
import { tilesetOf } from './tileset.js';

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
  return drawPreview(COVER, tilesetOf(CELLAR));
}
