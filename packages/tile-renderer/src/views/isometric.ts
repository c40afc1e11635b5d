import type { Viewport } from '../camera.js';
import { cellAt, type Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import type { Point } from '../shape.js';
import { dim, lightAt } from './lighting.js';
import { plot, type Picture } from './picture.js';
import type { Projection, Shot } from './shot.js';
import { paintSprite } from './sprite.js';
import { isOpen, plotSurface, sideColour, surfaceAt, type Surface } from './surface.js';

/** A cell is a diamond twice this wide, and this high. */
const HALF_WIDTH = 16;
const HALF_HEIGHT = HALF_WIDTH / 2;
const BLOCK_HEIGHT = 16;
/** A block that would hide open ground is cut down to this. */
const CUT_HEIGHT = 6;
/** How far below the middle of its diamond a sprite's feet are. */
const FOOTING = 3;
/** The light lost by the sides that face left and right, which is what makes a block look solid. */
const SIDE_LOSS = { left: 10, right: 84 };

/** The top corner of a cell's diamond. The frame's rows run down to the left, its columns to the right. */
function cornerOf({ width, height }: Viewport, { x, y }: Point, { focus }: Shot): Point {
  const originX = Math.round(width / 2 - (focus.x - focus.y) * HALF_WIDTH);
  const originY = Math.round(height / 2 - (focus.x + focus.y + 1) * HALF_HEIGHT);
  return { x: originX + (x - y) * HALF_WIDTH, y: originY + (x + y) * HALF_HEIGHT };
}

function heightOf(frame: Frame, { x, y, isBlock }: Surface): number {
  if (!isBlock) return 0;
  const behind = [
    { x: x - 1, y },
    { x, y: y - 1 },
    { x: x - 1, y: y - 1 },
  ];
  return behind.some((point) => isOpen(cellAt(frame, point))) ? CUT_HEIGHT : BLOCK_HEIGHT;
}

/** Paints a cell column by column: its diamond, raised by `rise`, and under that a block's side. */
function paintCell(picture: Picture, surface: Surface, corner: Point, rise: number): void {
  const endX = Math.min(picture.width, corner.x + HALF_WIDTH);
  for (let x = Math.max(0, corner.x - HALF_WIDTH); x < endX; x++) {
    const sideways = x - corner.x + 0.5;
    const inset = Math.round(Math.abs(sideways) / 2);
    const top = corner.y - rise;
    const edge = top + 2 * HALF_HEIGHT - inset;
    const skew = ((sideways * 128) / HALF_WIDTH) | 0;
    for (let y = Math.max(0, top + inset); y < Math.min(picture.height, edge); y++) {
      const depth = (((y - top + 0.5) * 128) / HALF_HEIGHT) | 0;
      plotSurface(picture, y * picture.width + x, surface, depth + skew, depth - skew);
    }

    const isLeft = sideways < 0;
    const along = isLeft ? 256 + 2 * skew : 2 * skew;
    const [across, down] = isLeft ? [along, 256] : [256, 256 - along];
    const light = dim(
      lightAt(surface.corners, across, down),
      isLeft ? SIDE_LOSS.left : SIDE_LOSS.right,
    );
    for (let y = Math.max(0, edge); y < Math.min(picture.height, edge + rise); y++) {
      const colour = sideColour(
        surface,
        along >> 4,
        (((y - edge) * IMAGE_SIZE) / BLOCK_HEIGHT) | 0,
      );
      plot(picture, y * picture.width + x, colour, light, surface.index);
    }
  }
}

function isInView({ width, height }: Viewport, { x, y }: Point): boolean {
  const margin = 2 * HALF_WIDTH;
  return x > -margin && x < width + margin && y > -margin && y < height + margin;
}

function paint(picture: Picture, frame: Frame, shot: Shot): void {
  const upright: Surface[] = [];
  frame.cells.forEach((cell, index) => {
    if (cell.light === 0) return;
    const point = { x: index % frame.cols, y: Math.floor(index / frame.cols) };
    const corner = cornerOf(picture, point, shot);
    const surface = isInView(picture, corner) ? surfaceAt(frame, point.x, point.y) : null;
    if (!surface) return;
    if (!surface.isBlock) paintCell(picture, surface, corner, 0);
    if (surface.isBlock || cell.ground) upright.push(surface);
  });

  // From the back to the front, after all the ground, so that a sliding sprite is not painted over.
  for (const surface of upright.sort((a, b) => a.x + a.y - b.x - b.y)) {
    const { cell, index } = surface;
    const place = { x: surface.x + (cell.offset?.x ?? 0), y: surface.y + (cell.offset?.y ?? 0) };
    const { x, y } = cornerOf(picture, surface.isBlock ? surface : place, shot);
    if (surface.isBlock) paintCell(picture, surface, { x, y }, heightOf(frame, surface));
    else paintSprite(picture, cell, index, { x, y: y + HALF_HEIGHT + FOOTING, size: IMAGE_SIZE });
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
