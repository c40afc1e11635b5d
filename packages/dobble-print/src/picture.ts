import type { Drawing } from './artwork.js';

/** One symbol of a built-in set. */
export interface Picture {
  /** The same in every set and every release. */
  readonly id: string;
  /** What a player would call it, in English. */
  readonly name: string;
  /** One character that stands for it in text, and by which CLDR names it in other languages. */
  readonly emoji: string;
  /** A square SVG document. All its ink lies within the circle that touches the square's sides. */
  readonly svg: string;
  /** The same picture as plain shapes, for a printed deck. */
  readonly drawing: Drawing;
}

/** A picture as a generated file holds it. */
export type StoredPicture = Omit<Picture, 'svg'>;
