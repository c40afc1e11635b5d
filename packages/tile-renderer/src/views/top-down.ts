import { visibleCells, type Viewport } from '../camera.js';
import type { Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import type { Point } from '../shape.js';
import { dim, isEven, lightAt } from './lighting.js';
import { plot, type Picture } from './picture.js';
import type { Projection, Shot } from './shot.js';
import { paintSprite } from './sprite.js';
import { CLEAR, plotSurface, SIDE, sideColour, surfaceAt, TEXEL, type Surface } from './surface.js';

/** A block with none below it shows its side from this row down. */
const FACE_TOP = 6;
const FACE_END_LOSS = 150;

/** Where the frame's top left corner falls. */
function originOf({ width, height }: Viewport, { focus }: Shot): Point {
  return {
    x: Math.round(width / 2 - (focus.x + 0.5) * IMAGE_SIZE),
    y: Math.round(height / 2 - (focus.y + 0.5) * IMAGE_SIZE),
  };
}

/** A board of plain colours is most of some games, and needs none of the work done for each pixel. */
function fillRun(
  picture: Picture,
  from: number,
  to: number,
  { backdrop, corners, index }: Surface,
): void {
  for (let pixel = from; pixel < to; pixel++)
    plot(picture, pixel, backdrop, corners.topLeft, index);
}

function paintCell(picture: Picture, surface: Surface, origin: Point): void {
  const { x, y, walled } = surface;
  const left = origin.x + x * IMAGE_SIZE;
  const top = origin.y + y * IMAGE_SIZE;
  const hasFace = surface.isBlock && !(walled & SIDE.down);
  const endU = Math.min(IMAGE_SIZE, picture.width - left);
  const endV = Math.min(IMAGE_SIZE, picture.height - top);

  const isPlain =
    !surface.pixels &&
    !surface.isBlock &&
    !walled &&
    surface.mark === CLEAR &&
    isEven(surface.corners);

  for (let v = Math.max(0, -top); v < endV; v++) {
    if (isPlain) {
      const row = (top + v) * picture.width + left;
      fillRun(picture, row + Math.max(0, -left), row + endU, surface);
      continue;
    }
    for (let u = Math.max(0, -left); u < endU; u++) {
      const pixel = (top + v) * picture.width + left + u;
      const across = u * TEXEL + TEXEL / 2;
      const down = v * TEXEL + TEXEL / 2;
      if (hasFace && v >= FACE_TOP) {
        const isEnd = u === 0 ? !(walled & SIDE.left) : u === 15 && !(walled & SIDE.right);
        const light = dim(lightAt(surface.corners, across, down), isEnd ? FACE_END_LOSS : 0);
        plot(picture, pixel, sideColour(surface, u, v - FACE_TOP), light, surface.index);
      } else {
        plotSurface(picture, pixel, surface, across, down);
      }
    }
  }
}

function paint(picture: Picture, frame: Frame, shot: Shot): void {
  const origin = originOf(picture, shot);

  const { left, top, right, bottom } = visibleCells(frame, {
    ...picture,
    cellSize: IMAGE_SIZE,
    origin,
  });
  const standing: Surface[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const surface = surfaceAt(frame, x, y);
      if (!surface || surface.cell.light === 0) continue;
      paintCell(picture, surface, origin);
      if (surface.cell.ground) standing.push(surface);
    }
  }
  for (const { x, y, cell, index } of standing) {
    paintSprite(picture, cell, index, {
      x: origin.x + (x + 0.5 + (cell.offset?.x ?? 0)) * IMAGE_SIZE,
      y: origin.y + (y + 1 + (cell.offset?.y ?? 0)) * IMAGE_SIZE,
      size: IMAGE_SIZE,
    });
  }
}

/** From above, at 16 pixels a cell. */
export const topDown: Projection = {
  paint,
  locate(size, { x, y }, shot) {
    const origin = originOf(size, shot);
    return { x: origin.x + (x + 0.5) * IMAGE_SIZE, y: origin.y + (y + 0.5) * IMAGE_SIZE };
  },
};
