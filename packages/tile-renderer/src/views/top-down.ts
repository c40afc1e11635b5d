import { visibleCells, type Viewport } from '../camera.js';
import type { Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import type { Point } from '../shape.js';
import { Raster, type Picture } from './picture.js';
import { paintRun, placeOf } from './run.js';
import type { Projection, Shot } from './shot.js';
import { paintSprite } from './sprite.js';
import { bareSurface, SIDE, sideOf, surfaceAt, type Surface } from './surface.js';

/** A block with none below it shows its side from this row down. */
const FACE_TOP = 6;
const FACE_END_LOSS = 150;

/** For each image of a side, the same slid down to `FACE_TOP`. It lasts for one picture. */
type Faces = Map<Uint8ClampedArray, Uint8ClampedArray>;

/** Where the frame's top left corner falls. */
function originOf({ width, height }: Viewport, { focus }: Shot): Point {
  return {
    x: Math.round(width / 2 - (focus.x + 0.5) * IMAGE_SIZE) | 0,
    y: Math.round(height / 2 - (focus.y + 0.5) * IMAGE_SIZE) | 0,
  };
}

/** The middle of each pixel of a cell, row by row. */
const PLACES = new Uint16Array(IMAGE_SIZE * IMAGE_SIZE).map((_, texel) =>
  placeOf((texel & 15) * 16 + 8, (texel & 0xf0) + 8),
);

/** A block's side, as a surface that has slid down the block and has no edges. */
function faceOf(surface: Surface, faces: Faces): Surface {
  const side = sideOf(surface);
  const pixels = faces.get(side) ?? side.slice().copyWithin(FACE_TOP * IMAGE_SIZE * 4, 0);
  faces.set(side, pixels);
  return bareSurface(surface, pixels, surface.cell.tile.background, surface.index);
}

function paintCell(raster: Raster, surface: Surface, origin: Point, faces: Faces): void {
  const { x, y, walled, isBlock } = surface;
  const left = origin.x + x * IMAGE_SIZE;
  const top = origin.y + y * IMAGE_SIZE;
  const face = isBlock && !(walled & SIDE.down) ? faceOf(surface, faces) : null;
  const fromU = Math.max(0, 0 - left);
  const toU = Math.min(IMAGE_SIZE, raster.width - left);
  const toV = Math.min(IMAGE_SIZE, raster.height - top);
  for (let v = Math.max(0, 0 - top); v < toV; v++) {
    const row = v * IMAGE_SIZE;
    const start = (top + v) * raster.width + left - row;
    const shown = face && v >= FACE_TOP ? face : surface;
    paintRun(raster, shown, start, PLACES, row + fromU, row + toU, 0);
    if (shown !== face) continue;
    if (fromU === 0 && !(walled & SIDE.left))
      paintRun(raster, shown, start, PLACES, row, row + 1, FACE_END_LOSS);
    if (toU === IMAGE_SIZE && !(walled & SIDE.right))
      paintRun(raster, shown, start, PLACES, row + toU - 1, row + toU, FACE_END_LOSS);
  }
}

function paint(picture: Picture, frame: Frame, shot: Shot): void {
  const origin = originOf(picture, shot);
  const raster = new Raster(picture);
  const { left, top, right, bottom } = visibleCells(frame, {
    ...picture,
    cellSize: IMAGE_SIZE,
    origin,
  });
  const faces: Faces = new Map();
  const standing: Surface[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const surface = surfaceAt(frame, x, y);
      if (!surface || surface.cell.light === 0) continue;
      paintCell(raster, surface, origin, faces);
      if (surface.cell.ground) standing.push(surface);
    }
  }
  for (const { x, y, cell, index } of standing) {
    paintSprite(raster, cell, index, {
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
