import { WHITE } from '../colour.js';
import type { Frame } from '../frame.js';
import { blend, dim } from './lighting.js';
import { createPicture, plot, Raster, type Picture } from './picture.js';

/** How much of the darkness of a cell is lifted, from 0 to 256, so that dim ones can be read. */
const LIFT = 150;
/** Ground is darker than blocks, so that rooms are outlined. */
const GROUND_LOSS = 110;

/** A whole frame at one pixel a cell, each in its tile's foreground colour. Unlit cells stay clear. */
export function paintMinimap({ cols, rows, cells }: Frame): Picture {
  const picture = createPicture({ width: cols, height: rows });
  const raster = new Raster(picture);
  cells.forEach(({ tile, ground, light = WHITE }, index) => {
    if (light === 0) return;
    const lifted = dim(blend(light, WHITE, LIFT), tile.side ? 0 : GROUND_LOSS);
    plot(raster, index, tile.foreground, ground ? WHITE : lifted, index);
  });
  return picture;
}
