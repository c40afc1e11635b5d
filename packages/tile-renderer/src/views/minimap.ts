import type { Frame } from '../frame.js';
import { blend, WHITE } from './lighting.js';
import { createPicture, plot, type Picture } from './picture.js';

/** How much of the darkness of a cell is lifted, from 0 to 256, so that dim ones can be read. */
const LIFT = 110;

/** A whole frame at one pixel a cell, each in its tile's foreground colour. Unlit cells stay clear. */
export function paintMinimap({ cols, rows, cells }: Frame): Picture {
  const picture = createPicture({ width: cols, height: rows });
  cells.forEach(({ tile, ground, light = WHITE }, index) => {
    if (light === 0) return;
    plot(picture, index, tile.foreground, ground ? WHITE : blend(light, WHITE, LIFT), index);
  });
  return picture;
}
