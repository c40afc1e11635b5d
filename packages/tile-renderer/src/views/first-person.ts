import type { Viewport } from '../camera.js';
import type { Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import type { Point } from '../shape.js';
import { cornersOf, dim, lightAt } from './lighting.js';
import { plot, type Picture } from './picture.js';
import { castRay, type Hit } from './ray.js';
import type { Projection, Shot } from './shot.js';
import { paintSprite } from './sprite.js';
import { CLEAR, plotSurface, sideColour, surfaceAt, texelAt, type Surface } from './surface.js';

/** Lengths in cells. A block is one cell high. */
const REACH = 24;
const EYE_HEIGHT = 0.56;
/** The eye is behind the middle of its cell, so that the next cell is seen whole. */
const SETBACK = 0.48;
const SPRITE_HEIGHT = 0.7;
/** Nothing is drawn nearer than this, which leaves out the viewer's own tile. */
const NEAREST = 0.75;
/** The share of a picture that is above the horizon. */
const HORIZON = 0.44;
const LOSS = { sideways: 44, ceiling: 128, foot: 70 };

/** A pinhole camera. */
interface Eye extends Point {
  readonly forward: Point;
  /** The pixels that one cell spans, at a distance of one. */
  readonly focal: number;
  readonly horizon: number;
  readonly middle: number;
}

/** All that is the same for each column of a picture. */
interface RenderContext {
  readonly picture: Picture;
  readonly frame: Frame;
  /** Like `surfaceAt`, but each is gathered once, however many rays cross it. */
  readonly surfaceOf: (x: number, y: number) => Surface | null;
  readonly eye: Eye;
  readonly ceiling: Uint8ClampedArray | null;
}

function eyeOf({ width, height }: Viewport, { focus, heading = 0 }: Shot): Eye {
  const forward = { x: Math.sin(heading * 2 * Math.PI), y: -Math.cos(heading * 2 * Math.PI) };
  return {
    x: focus.x + 0.5 - forward.x * SETBACK,
    y: focus.y + 0.5 - forward.y * SETBACK,
    forward,
    focal: Math.min(width * 0.62, height * 0.74),
    horizon: Math.round(height * HORIZON),
    middle: width / 2,
  };
}

/** The light lost to the haze at a distance. */
function hazeAt(distance: number): number {
  return Math.min(256, (distance * 256) / REACH) | 0;
}

/** Where the feet of what stands on a cell are seen, and how far ahead it is. */
function project(eye: Eye, cell: Point): Point & { readonly depth: number } {
  const [dx, dy] = [cell.x + 0.5 - eye.x, cell.y + 0.5 - eye.y];
  const depth = dx * eye.forward.x + dy * eye.forward.y;
  const rightwards = dy * eye.forward.x - dx * eye.forward.y;
  const scale = eye.focal / depth;
  return { x: eye.middle + rightwards * scale, y: eye.horizon + EYE_HEIGHT * scale, depth };
}

/** Paints the ground and the ceiling in rows `from` up to `to` of a column. */
function paintPlanes(
  context: RenderContext,
  column: number,
  ray: Point,
  from: number,
  to: number,
): void {
  const { picture, surfaceOf, eye, ceiling } = context;
  let surface: Surface | null = null;
  for (let row = from; row < to; row++) {
    const drop = row + 0.5 - eye.horizon;
    const distance = (eye.focal * (drop > 0 ? EYE_HEIGHT : EYE_HEIGHT - 1)) / drop;
    if (distance > REACH) continue;
    // In 256ths of a cell.
    const x = Math.floor((eye.x + ray.x * distance) * 256);
    const y = Math.floor((eye.y + ray.y * distance) * 256);
    if (surface?.x !== x >> 8 || surface.y !== y >> 8) surface = surfaceOf(x >> 8, y >> 8);
    if (!surface || surface.cell.light === 0) continue;
    const pixel = row * picture.width + column;
    if (drop > 0) {
      plotSurface(picture, pixel, surface, x & 255, y & 255, hazeAt(distance));
      continue;
    }
    const colour = texelAt(ceiling, (x & 255) >> 4, (y & 255) >> 4);
    const light = lightAt(surface.corners, x & 255, y & 255);
    const loss = Math.min(256, LOSS.ceiling + hazeAt(distance));
    if (colour !== CLEAR) plot(picture, pixel, colour, dim(light, loss), -1);
  }
}

/** Paints the side of the block that a column's ray hit, and returns the rows that it took. */
function paintWall(context: RenderContext, column: number, ray: Point, hit: Hit): [number, number] {
  const { picture, frame, surfaceOf, eye } = context;
  const size = eye.focal / hit.distance;
  const top = eye.horizon - (1 - EYE_HEIGHT) * size;
  const from = Math.max(0, Math.round(top));
  const to = Math.min(picture.height, Math.round(top + size));
  const block = surfaceOf(hit.x, hit.y);
  if (!block) return [from, to];

  const across = Math.round((eye.x + ray.x * hit.distance - hit.x) * 256);
  const down = Math.round((eye.y + ray.y * hit.distance - hit.y) * 256);
  const u = Math.min(255, hit.isSideways ? down : across) >> 4;
  // A side is lit as the ground at its foot is.
  const light = dim(
    lightAt(cornersOf(frame, hit.x, hit.y, false), across, down),
    Math.min(256, hazeAt(hit.distance) + (hit.isSideways ? LOSS.sideways : 0)),
  );
  for (let row = from; row < to; row++) {
    const share = Math.min(0.999, (row + 0.5 - top) / size);
    const colour = sideColour(block, u, (share * IMAGE_SIZE) | 0);
    const nearEdge = (2 * share - 1) * (2 * share - 1);
    const shaded = dim(light, (nearEdge * nearEdge * LOSS.foot) | 0);
    plot(picture, row * picture.width + column, colour, shaded, block.index);
  }
  return [from, to];
}

function paintSprites({ picture, frame, eye }: RenderContext, wallDepths: Float32Array): void {
  const sprites = frame.cells.flatMap((cell, index) => {
    if (!cell.ground || cell.light === 0) return [];
    const x = (index % frame.cols) + (cell.offset?.x ?? 0);
    const y = Math.floor(index / frame.cols) + (cell.offset?.y ?? 0);
    const feet = project(eye, { x, y });
    return feet.depth > NEAREST && feet.depth < REACH ? [{ cell, index, ...feet }] : [];
  });
  for (const { cell, index, x, y, depth } of sprites.sort((a, b) => b.depth - a.depth)) {
    paintSprite(picture, cell, index, {
      x,
      y,
      size: (SPRITE_HEIGHT * eye.focal) / depth,
      loss: hazeAt(depth),
      isHidden: (column) => (wallDepths[column] ?? 0) < depth,
    });
  }
}

function paint(picture: Picture, frame: Frame, shot: Shot): void {
  const eye = eyeOf(picture, shot);
  const ceiling = shot.ceiling?.pixels ?? null;
  const surfaces = new Array<Surface | null | undefined>(frame.cells.length);
  const surfaceOf = (x: number, y: number): Surface | null =>
    x < 0 || x >= frame.cols || y < 0 || y >= frame.rows
      ? null
      : (surfaces[y * frame.cols + x] ??= surfaceAt(frame, x, y));
  const context = { picture, frame, eye, ceiling, surfaceOf };
  const wallDepths = new Float32Array(picture.width);
  for (let column = 0; column < picture.width; column++) {
    const lean = (column + 0.5 - eye.middle) / eye.focal;
    const ray = {
      x: eye.forward.x - eye.forward.y * lean,
      y: eye.forward.y + eye.forward.x * lean,
    };
    const hit = castRay(frame, eye, ray, REACH);
    const [from, to] = hit ? paintWall(context, column, ray, hit) : [0, 0];
    paintPlanes(context, column, ray, 0, from);
    paintPlanes(context, column, ray, to, picture.height);
    wallDepths[column] = hit?.distance ?? REACH;
  }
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
