import type { Cell, Frame } from '../frame.js';
import type { Point } from '../shape.js';
import { pixelsOf } from '../tile.js';
import { EYE_HEIGHT, eyeOf, hazeAt, project, REACH, type Eye } from './eye.js';
import { cornersOf, dim, lightAt, type Corners } from './lighting.js';
import { Raster, type Picture } from './picture.js';
import { paintPlanes } from './planes.js';
import { castRay, type Hit } from './ray.js';
import type { Projection, Shot } from './shot.js';
import { paintSprite } from './sprite.js';
import { BLANK, texelAt } from './surface.js';

/** In cells. */
const SPRITE_HEIGHT = 0.7;
/** Nothing is drawn nearer than this, which leaves out the viewer's own tile. */
const NEAREST = 0.75;
/** The light lost by a side that faces left or right, and by any side at its foot and its top. */
const SIDEWAYS_LOSS = 44;
const FOOT_LOSS = 70;

/** All that is the same for each column of a picture. */
interface RenderContext {
  readonly raster: Raster;
  readonly frame: Frame;
  readonly eye: Eye;
  /** The light around each block that a ray has hit, by its index. */
  readonly corners: Map<number, Corners>;
}

/** Paints the side of the block that a column's ray hit, and returns the rows that it took. */
function paintWall(context: RenderContext, column: number, ray: Point, hit: Hit): [number, number] {
  const { raster, frame, eye } = context;
  const size = eye.focal / hit.distance;
  const top = eye.horizon - (1 - EYE_HEIGHT) * size;
  const from = Math.max(0, Math.round(top)) | 0;
  const to = Math.min(raster.height, Math.round(top + size)) | 0;
  const index = hit.y * frame.cols + hit.x;
  const block = frame.cells[index]?.tile;
  if (!block) return [from, to];

  const across = Math.round((eye.x + ray.x * hit.distance - hit.x) * 256) | 0;
  const down = Math.round((eye.y + ray.y * hit.distance - hit.y) * 256) | 0;
  const u = Math.min(255, hit.isSideways ? down : across) >> 4;
  // A side is lit as the ground at its foot is.
  const corners = context.corners.get(index) ?? cornersOf(frame, hit.x, hit.y, false);
  context.corners.set(index, corners);
  const light = dim(
    lightAt(corners, across, down),
    Math.min(256, hazeAt(hit.distance) + (hit.isSideways ? SIDEWAYS_LOSS : 0)),
  );
  const side = pixelsOf(block, 'side') ?? BLANK;
  const { words, owners, width } = raster;
  const red = light >> 16;
  const green = (light >> 8) & 255;
  const blue = light & 255;
  let lastV = -1;
  let colour = 0;
  // As in `paintRun`, `dim` and `plot` are written out.
  for (let row = from; row < to; row++) {
    const exact = (row + 0.5 - top) / size;
    const share = exact < 0.999 ? exact : 0.999;
    const v = (share * 16) | 0;
    if (v !== lastV) colour = texelAt(side, v * 16 + u, block.background);
    lastV = v;
    const nearEdge = (2 * share - 1) * (2 * share - 1);
    const kept = 256 - ((nearEdge * nearEdge * FOOT_LOSS) | 0);
    const rgba =
      (Math.imul(colour >> 16, (Math.imul(red, kept) >> 8) + 1) >> 8) |
      (Math.imul((colour >> 8) & 255, (Math.imul(green, kept) >> 8) + 1) & 0xff00) |
      ((Math.imul(colour & 255, (Math.imul(blue, kept) >> 8) + 1) & 0xff00) << 8) |
      (255 << 24);
    words.setInt32((row * width + column) << 2, rgba, true);
    owners[row * width + column] = index;
  }
  return [from, to];
}

function paintSprites({ raster, frame, eye }: RenderContext, wallDepths: Float32Array): void {
  const sprites: (ReturnType<typeof project> & { cell: Cell; index: number })[] = [];
  frame.cells.forEach((cell, index) => {
    if (!cell.ground || cell.light === 0) return;
    const x = (index % frame.cols) + (cell.offset?.x ?? 0);
    const y = Math.floor(index / frame.cols) + (cell.offset?.y ?? 0);
    const feet = project(eye, { x, y });
    if (feet.depth > NEAREST && feet.depth < REACH) sprites.push({ cell, index, ...feet });
  });
  for (const { cell, index, x, y, depth } of sprites.sort((a, b) => b.depth - a.depth)) {
    paintSprite(raster, cell, index, {
      x,
      y,
      size: (SPRITE_HEIGHT * eye.focal) / depth,
      loss: hazeAt(depth),
      isHidden: (column) => (wallDepths[column] ?? 0) < depth,
    });
  }
}

function paint(picture: Picture, frame: Frame, shot: Shot): void {
  const { width } = picture;
  const eye = eyeOf(picture, shot);
  const context = { raster: new Raster(picture), frame, eye, corners: new Map<number, Corners>() };
  const [rayX, rayY] = [new Float64Array(width), new Float64Array(width)];
  const [top, foot] = [new Int32Array(width), new Int32Array(width)];
  const wallDepths = new Float32Array(width);
  for (let column = 0; column < width; column++) {
    const lean = (column + 0.5 - eye.middle) / eye.focal;
    const ray = {
      x: eye.forward.x - eye.forward.y * lean,
      y: eye.forward.y + eye.forward.x * lean,
    };
    const hit = castRay(frame, eye, ray, REACH);
    rayX[column] = ray.x;
    rayY[column] = ray.y;
    if (hit) [top[column], foot[column]] = paintWall(context, column, ray, hit);
    wallDepths[column] = hit?.distance ?? REACH;
  }
  paintPlanes(context.raster, frame, eye, { rayX, rayY, top, foot }, shot.ceiling);
  paintSprites(context, wallDepths);
}

/** From inside the frame, with a ray cast for each column of pixels. */
export const firstPerson: Projection = {
  paint,
  locate(size, cell, shot) {
    const eye = eyeOf(size, shot);
    const { x, y, depth } = project(eye, cell);
    return depth > NEAREST ? { x, y: y - (SPRITE_HEIGHT * eye.focal) / depth / 2 } : null;
  },
};
