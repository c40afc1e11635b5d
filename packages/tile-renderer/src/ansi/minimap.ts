import type { Viewport } from '../camera.js';
import { cellAt, type Cell, type Frame, type FrameSize } from '../frame.js';
import type { Point } from '../shape.js';
import { isOpen } from '../views/surface.js';
import type { Screen } from './screen.js';

/** The bit of each dot of a braille character: two across and four down, row by row. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const BLANK_BRAILLE = 0x2800;

/** The columns and lines that a frame's minimap takes. */
export function minimapSize({ cols, rows }: FrameSize): Viewport {
  return { width: Math.ceil(cols / 2), height: Math.ceil(rows / 4) };
}

/**
 * Draws a whole frame small, with a braille dot for each cell of open ground. A standing tile is
 * drawn as its character, and the one at `focus` is never hidden by another.
 */
export function drawMinimap(screen: Screen, frame: Frame, at: Point, focus?: Point): void {
  const { width, height } = minimapSize(frame);
  const focused = focus && cellAt(frame, focus);
  for (let line = 0; line < height; line++) {
    for (let column = 0; column < width; column++) {
      const cells = DOTS.map((_, dot): Cell | undefined =>
        cellAt(frame, { x: column * 2 + (dot & 1), y: line * 4 + (dot >> 1) }),
      );
      const dots = DOTS.reduce((sum, bit, dot) => sum + (isOpen(cells[dot]) ? bit : 0), 0);
      const standing = focused && cells.includes(focused) ? focused : cells.find((c) => c?.ground);
      const ground = dots ? String.fromCharCode(BLANK_BRAILLE + dots) : ' ';
      screen.write(at.x + column, at.y + line, standing?.tile.character ?? ground, {
        foreground: (standing ?? cells.find(isOpen))?.tile.foreground,
      });
    }
  }
}
