import { visibleCells, type Camera } from '../camera.js';
import { lightColour, mixColours, WHITE } from '../colour.js';
import { cellAt, type Frame } from '../frame.js';
import type { Point } from '../shape.js';
import type { Tile } from '../tile.js';
import type { Screen } from './screen.js';
import { textWidth } from './text.js';

/** How much of a mark's colour goes into the background, so that the character stays legible. */
const MARK_SHARE = 0.45;

/** Where and how a frame goes on a screen. */
export interface FramePlacement<T extends Tile = Tile> extends Point {
  /** The text for a tile, two columns wide at most; its character by default. */
  readonly spell?: (tile: T) => string;
}

/**
 * Draws a frame's tiles as characters. A cell takes two columns, which looks square, so the camera's
 * width counts pairs of columns and its cell size is 1. Images and shapes are left out.
 */
export function drawFrame<T extends Tile>(
  screen: Screen,
  frame: Frame<T>,
  camera: Camera,
  placement: FramePlacement<T>,
): void {
  if (camera.cellSize !== 1) {
    throw new RangeError(
      `a terminal's cell size is 1, not ${camera.cellSize}: aim with maxCellSize 1`,
    );
  }
  const { left, top, right, bottom } = visibleCells(frame, camera);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = cellAt(frame, { x, y });
      if (!cell) continue;
      const { tile, ground = tile, light = WHITE, glow = light, mark } = cell;
      const text = placement.spell?.(tile) ?? tile.character;
      const background = lightColour(ground.background, light);
      screen.write(
        placement.x + 2 * (camera.origin.x + x),
        placement.y + camera.origin.y + y,
        textWidth(text) < 2 ? `${text} ` : text,
        {
          foreground: lightColour(tile.foreground, glow),
          background: mark === undefined ? background : mixColours(background, mark, MARK_SHARE),
        },
      );
    }
  }
}
