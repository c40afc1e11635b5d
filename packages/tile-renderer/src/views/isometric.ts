import type { Viewport } from '../camera.js';
import { cellAt, type Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import type { Point } from '../shape.js';
import { dim, lightAt } from './lighting.js';
import { plot, Raster, type Picture } from './picture.js';
import { paintRun, placeOf } from './run.js';
import type { Projection, Shot } from './shot.js';
import { paintSprite } from './sprite.js';
import { isOpen, sideOf, surfaceAt, texelAt, type Surface } from './surface.js';

/** A cell is a diamond twice this wide, and this high. */
const HALF_WIDTH = 16;
const HALF_HEIGHT = HALF_WIDTH / 2;
/** How far one pixel of the picture leads along a cell's sides, in 256ths of a cell. */
const COLUMN_STEP = 128 / HALF_WIDTH;
const ROW_STEP = 128 / HALF_HEIGHT;
const BLOCK_HEIGHT = IMAGE_SIZE;
/** A block that would hide open ground is cut down to this. */
const CUT_HEIGHT = 6;
/** How far below the middle of its diamond a sprite's feet are. */
const FOOTING = 3;
/** The light lost by the sides that face left and right, which is what makes a block look solid. */
const SIDE_LOSS = { left: 10, right: 84 };

/** The place on a cell that each pixel of the box around its diamond shows, row by row. */
const PLACES = new Uint16Array(4 * HALF_WIDTH * HALF_HEIGHT).map((_, pixel) => {
  const depth = (Math.floor(pixel / (2 * HALF_WIDTH)) + 0.5) * ROW_STEP;
  const skew = ((pixel % (2 * HALF_WIDTH)) - HALF_WIDTH + 0.5) * COLUMN_STEP;
  return placeOf(depth + skew, depth - skew);
});

/** The top corner of a cell's diamond. The frame's rows run down to the left, its columns to the right. */
function cornerOf({ width, height }: Viewport, { x, y }: Point, { focus }: Shot): Point {
  const originX = Math.round(width / 2 - (focus.x - focus.y) * HALF_WIDTH);
  const originY = Math.round(height / 2 - (focus.x + focus.y + 1) * HALF_HEIGHT);
  return { x: originX + (x - y) * HALF_WIDTH, y: originY + (x + y) * HALF_HEIGHT };
}

function heightOf(frame: Frame, { x, y }: Surface): number {
  const behind = [
    { x: x - 1, y },
    { x, y: y - 1 },
    { x: x - 1, y: y - 1 },
  ];
  return behind.some((point) => isOpen(cellAt(frame, point))) ? CUT_HEIGHT : BLOCK_HEIGHT;
}

/** Paints a cell's diamond row by row, from its top corner. */
function paintDiamond(raster: Raster, surface: Surface, middle: number, top: number): void {
  const endRow = Math.min(2 * HALF_HEIGHT, raster.height - top);
  for (let row = Math.max(0, 0 - top); row < endRow; row++) {
    const reach = 2 * Math.min(row, 2 * HALF_HEIGHT - 1 - row) + 1;
    const centre = (2 * row + 1) * HALF_WIDTH;
    const from = centre - Math.min(reach, middle);
    const to = centre + Math.min(reach, raster.width - middle);
    paintRun(raster, surface, (top + row) * raster.width + middle - centre, PLACES, from, to, 0);
  }
}

/** Paints a block: its diamond, raised by `rise`, and under that its sides, column by column. */
function paintBlock(raster: Raster, surface: Surface, corner: Point, rise: number): void {
  const { corners, cell, index } = surface;
  const side = sideOf(surface);
  paintDiamond(raster, surface, corner.x, corner.y - rise);
  const endX = Math.min(raster.width, corner.x + HALF_WIDTH);
  for (let x = Math.max(0, corner.x - HALF_WIDTH); x < endX; x++) {
    const isLeft = x < corner.x;
    const inset = (isLeft ? corner.x - x : x - corner.x + 1) >> 1;
    const edge = corner.y - rise + 2 * HALF_HEIGHT - inset;
    const along = (2 * (x - corner.x) + 1) * COLUMN_STEP + (isLeft ? 256 : 0);
    const light = isLeft
      ? dim(lightAt(corners, along, 256), SIDE_LOSS.left)
      : dim(lightAt(corners, 256, 256 - along), SIDE_LOSS.right);
    const endY = Math.min(raster.height, edge + rise);
    for (let y = Math.max(0, edge); y < endY; y++) {
      const colour = texelAt(side, (y - edge) * IMAGE_SIZE + (along >> 4), cell.tile.background);
      plot(raster, y * raster.width + x, colour, light, index);
    }
  }
}

function isInView({ width, height }: Viewport, x: number, y: number): boolean {
  const margin = 2 * HALF_WIDTH;
  return x > -margin && x < width + margin && y > -margin && y < height + margin;
}

function paint(picture: Picture, frame: Frame, shot: Shot): void {
  const upright: Surface[] = [];
  const raster = new Raster(picture);
  const origin = cornerOf(picture, { x: 0, y: 0 }, shot);
  for (let row = 0; row < frame.rows; row++) {
    for (let col = 0; col < frame.cols; col++) {
      const x = (origin.x + (col - row) * HALF_WIDTH) | 0;
      const y = (origin.y + (col + row) * HALF_HEIGHT) | 0;
      const isShown = isInView(picture, x, y) && frame.cells[row * frame.cols + col]?.light !== 0;
      const surface = isShown ? surfaceAt(frame, col, row) : null;
      if (!surface) continue;
      if (!surface.isBlock) paintDiamond(raster, surface, x, y);
      if (surface.isBlock || surface.cell.ground) upright.push(surface);
    }
  }

  // From the back to the front, after all the ground, so that a sliding sprite is not painted over.
  for (const surface of upright.sort((a, b) => a.x + a.y - b.x - b.y)) {
    const { cell, index } = surface;
    const place = { x: surface.x + (cell.offset?.x ?? 0), y: surface.y + (cell.offset?.y ?? 0) };
    const { x, y } = cornerOf(picture, surface.isBlock ? surface : place, shot);
    if (surface.isBlock)
      paintBlock(raster, surface, { x: x | 0, y: y | 0 }, heightOf(frame, surface));
    else paintSprite(raster, cell, index, { x, y: y + HALF_HEIGHT + FOOTING, size: IMAGE_SIZE });
  }
}

/** From the frame's bottom right corner, with the nearer walls of each room cut away. */
export const isometric: Projection = {
  paint,
  locate(size, cell, shot) {
    const { x, y } = cornerOf(size, cell, shot);
    return { x, y: y + HALF_HEIGHT + FOOTING - IMAGE_SIZE / 2 };
  },
};
