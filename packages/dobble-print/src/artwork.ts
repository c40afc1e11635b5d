import type { FontId } from './font-files.js';
import type { Outline } from './outline.js';

/** A rectangle in an artwork's own units, with y pointing down. */
export type Box = readonly [x: number, y: number, width: number, height: number];

interface Framed {
  /** Holds all the ink. A placement gives the centre of this box and the length of its longer side. */
  readonly box: Box;
  readonly outline: Outline;
}

/** One filled SVG path. */
export interface Shape {
  readonly path: string;
  /** `#rrggbb`. */
  readonly fill: string;
  readonly evenOdd?: boolean;
}

/** A vector picture. Its box is square, and its ink lies within the circle that touches the sides. */
export interface Drawing extends Framed {
  readonly kind: 'drawing';
  readonly shapes: readonly Shape[];
}

/** A picture made of pixels, upright and reduced to the size that printing needs. */
export interface Raster extends Framed {
  readonly kind: 'raster';
  /** A PNG or JPEG, as a base64 `data:` URL. */
  readonly source: string;
}

/** Text in one font. It starts at (`x`, `y`) on its baseline. */
export interface Run {
  readonly font: FontId;
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

/** A typeset word, in units of `EM`. It has text for a PDF, and a shape for where there is no font. */
export interface Lettering extends Framed {
  readonly kind: 'lettering';
  /** Empty if the word needs a font that has no `FontId`. A PDF then draws the shape. */
  readonly runs: readonly Run[];
  /** A rule that is drawn with the runs. The shape has it already. */
  readonly underline?: Box;
  readonly shape: Shape;
  /** What has colours of its own, such as emoji. It is drawn after the shape. */
  readonly layers?: readonly Shape[];
}

/** Anything that can be drawn on a card. It holds no markup, and refers to nothing outside itself. */
export type Artwork = Drawing | Raster | Lettering;

/** The type size of all lettering, in its own units. */
export const EM = 1000;

/** All that draws a word without a font. */
export function shapesOf({ shape, layers = [] }: Lettering): Shape[] {
  return [shape, ...layers];
}

/** The length that a placement's `size` stands for. */
export function longerSide({ box }: Pick<Artwork, 'box'>): number {
  return Math.max(box[2], box[3]);
}

/** The point that a placement's `x` and `y` stand for. */
export function centreOf({ box }: Pick<Artwork, 'box'>): [x: number, y: number] {
  return [box[0] + box[2] / 2, box[1] + box[3] / 2];
}
