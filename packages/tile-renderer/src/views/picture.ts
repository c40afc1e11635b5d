import type { Viewport } from '../camera.js';
import type { Colour } from '../colour.js';
import type { Frame } from '../frame.js';
import type { Point } from '../shape.js';

/** A pixel buffer that remembers which cell painted each pixel, so that picking is exact in any view. */
export interface Picture extends Viewport {
  /** RGBA, top row first. */
  readonly data: Uint8ClampedArray;
  /** For each pixel, an index into the frame's cells, or −1. */
  readonly owners: Int32Array;
}

/** A clear picture, to be painted again and again. */
export function createPicture({ width, height }: Viewport): Picture {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new RangeError(`a picture's sides must be whole numbers above 0, not ${width}×${height}`);
  }
  const area = width * height;
  return {
    width,
    height,
    data: new Uint8ClampedArray(area * 4),
    owners: new Int32Array(area).fill(-1),
  };
}

/** Makes every pixel clear, and no cell's. */
export function clearPicture({ data, owners }: Picture): void {
  data.fill(0);
  owners.fill(-1);
}

/**
 * A picture that is being painted, with a view of its data that takes a whole pixel in one write. As an
 * object literal, the second one made had V8 throw away the compiled `paintRun`, at times for seconds.
 */
export class Raster implements Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
  readonly owners: Int32Array;
  readonly words: DataView;

  constructor({ width, height, data, owners }: Picture) {
    this.width = width;
    this.height = height;
    this.data = data;
    this.owners = owners;
    this.words = new DataView(data.buffer, data.byteOffset, data.length);
  }
}

/** Paints the pixel at an index, in a colour under a light, and records which cell it shows. */
export function plot(
  raster: Raster,
  pixel: number,
  colour: Colour,
  light: Colour,
  owner: number,
): void {
  // Adding one to the light makes the shift exact for white and for black.
  const red = Math.imul(colour >> 16, (light >> 16) + 1) >> 8;
  const green = Math.imul((colour >> 8) & 255, ((light >> 8) & 255) + 1) & 0xff00;
  const blue = Math.imul(colour & 255, (light & 255) + 1) & 0xff00;
  raster.words.setInt32(pixel << 2, red | green | (blue << 8) | (255 << 24), true);
  raster.owners[pixel] = owner;
}

/** The cell that is seen at a pixel of a picture of `frame`, or null where there is none. */
export function pickCell(picture: Picture, frame: Frame, { x, y }: Point): Point | null {
  if (x < 0 || x >= picture.width) return null;
  const owner = picture.owners[Math.floor(y) * picture.width + Math.floor(x)] ?? -1;
  return owner < 0 ? null : { x: owner % frame.cols, y: Math.floor(owner / frame.cols) };
}
