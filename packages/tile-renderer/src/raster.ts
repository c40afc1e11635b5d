import type { CellRange } from './camera.js';
import { channelsOf } from './colour.js';
import { cellAt, type Cell, type Frame } from './frame.js';
import { IMAGE_SIZE } from './image.js';
import { pixelsOf } from './tile.js';

/** RGBA pixels, top row first. */
export interface PixelBuffer {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Paints one cell: its background, then the ground's image, then the tile's, all under its light. */
function paintCell(cell: Cell, { data, width }: PixelBuffer, left: number, top: number): void {
  const backdrop = channelsOf((cell.ground ?? cell.tile).background);
  const [red, green, blue] = channelsOf(cell.light ?? 0xffffff);
  const above = pixelsOf(cell.tile);
  const below = cell.ground ? pixelsOf(cell.ground) : null;

  for (let y = 0, from = 0; y < IMAGE_SIZE; y++) {
    let to = ((top + y) * width + left) * 4;
    for (let x = 0; x < IMAGE_SIZE; x++, from += 4, to += 4) {
      // Pixel art has no partly clear pixels, so the highest layer that has this one wins.
      const layer = above?.[from + 3] ? above : below;
      const shown = layer?.[from + 3] ? layer : null;
      data[to] = ((shown?.[from] ?? backdrop[0]) * red) / 255;
      data[to + 1] = ((shown?.[from + 1] ?? backdrop[1]) * green) / 255;
      data[to + 2] = ((shown?.[from + 2] ?? backdrop[2]) * blue) / 255;
      data[to + 3] = 255;
    }
  }
}

/** Paints a range of cells into a buffer of 16 pixels a cell. Characters and shapes are left out. */
export function rasterise(frame: Frame, range: CellRange, buffer: PixelBuffer): void {
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) {
      const cell = cellAt(frame, { x, y });
      if (cell)
        paintCell(cell, buffer, (x - range.left) * IMAGE_SIZE, (y - range.top) * IMAGE_SIZE);
    }
  }
}
