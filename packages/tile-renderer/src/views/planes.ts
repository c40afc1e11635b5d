import type { Frame } from '../frame.js';
import type { TileImage } from '../image.js';
import { EYE_HEIGHT, hazeAt, REACH, type Eye } from './eye.js';
import type { Raster } from './picture.js';
import { paintRun } from './run.js';
import { bareSurface, CLEAR, surfaceAt, type Surface } from './surface.js';

const CEILING_LOSS = 128;

/** For each column of a first-person picture, its ray, and the rows that a wall takes: `top` up to `foot`. */
export interface Columns {
  readonly rayX: Float64Array;
  readonly rayY: Float64Array;
  readonly top: Int32Array;
  readonly foot: Int32Array;
}

/** The ground or the ceiling: the surface at a cell's index, or null where nothing is painted. */
type Plane = (index: number) => Surface | null;

/** A plane whose surfaces are each gathered once, however many rows cross them. */
function planeOf(frame: Frame, adapt: (ground: Surface) => Surface): Plane {
  const surfaces = new Map<number, Surface | null>();
  return (index) => {
    const known = surfaces.get(index);
    if (known !== undefined) return known;
    const isLit = frame.cells[index]?.light !== 0;
    const ground = isLit && surfaceAt(frame, index % frame.cols, Math.floor(index / frame.cols));
    const surface = ground ? adapt(ground) : null;
    surfaces.set(index, surface);
    return surface;
  };
}

/** What one row of a picture shows: for each column a place on a cell, and that cell's index or −1. */
interface Row {
  readonly places: Uint16Array;
  readonly indices: Int32Array;
}

function traceRow(
  { places, indices }: Row,
  { rayX, rayY, top, foot }: Columns,
  { cols, rows }: Frame,
  { x: eyeX, y: eyeY }: Eye,
  row: number,
  distance: number,
): void {
  for (let column = 0; column < indices.length; column++) {
    indices[column] = -1;
    if (row >= (top[column] ?? 0) && row < (foot[column] ?? 0)) continue;
    // In 256ths of a cell.
    const x = (eyeX + (rayX[column] ?? 0) * distance) * 256;
    const y = (eyeY + (rayY[column] ?? 0) * distance) * 256;
    if (x < 0 || y < 0 || x >> 8 >= cols || y >> 8 >= rows) continue;
    places[column] = (y << 8) | (x & 255);
    indices[column] = (y >> 8) * cols + (x >> 8);
  }
}

function paintRow(
  raster: Raster,
  { places, indices }: Row,
  plane: Plane,
  row: number,
  loss: number,
): void {
  const { width } = raster;
  for (let from = 0, to = 0; from < width; from = to) {
    const index = indices[from] ?? -1;
    while (to < width && indices[to] === index) to++;
    const surface = index < 0 ? null : plane(index);
    if (surface) paintRun(raster, surface, row * width, places, from, to, loss);
  }
}

/** Paints the ground and the ceiling around the walls. All of one row is equally far away. */
export function paintPlanes(
  raster: Raster,
  frame: Frame,
  eye: Eye,
  columns: Columns,
  ceiling?: TileImage,
): void {
  const traced = { places: new Uint16Array(raster.width), indices: new Int32Array(raster.width) };
  const below = planeOf(frame, (ground) => ground);
  // The ceiling is lit as the ground under it is, and belongs to no cell.
  const above =
    ceiling && planeOf(frame, (ground) => bareSurface(ground, ceiling.pixels, CLEAR, -1));
  for (let row = 0; row < raster.height; row++) {
    const drop = row + 0.5 - eye.horizon;
    const distance = (eye.focal * (drop > 0 ? EYE_HEIGHT : EYE_HEIGHT - 1)) / drop;
    const plane = drop > 0 ? below : above;
    if (!plane || distance > REACH) continue;
    const loss = Math.min(256, hazeAt(distance) + (drop > 0 ? 0 : CEILING_LOSS));
    traceRow(traced, columns, frame, eye, row, distance);
    paintRow(raster, traced, plane, row, loss);
  }
}
