import type { Drawing } from './artwork.js';

/** One symbol of a built-in set. */
export interface Picture {
  /** The same in every set and every release. */
  readonly id: string;
  /** What a player would call it, in English. */
  readonly name: string;
  /** Its name in other languages, after Unicode's CLDR. */
  readonly translations: Readonly<Record<'fr' | 'zh-Hant' | 'zh-Hans', string>>;
  /** One character that stands for it in text. */
  readonly emoji: string;
  /** A square SVG document. All its ink lies within the circle that touches the square's sides. */
  readonly svg: string;
  /** The same picture as plain shapes, for a printed deck. */
  readonly drawing: Drawing;
}

/** A picture as a generated file holds it. */
export type StoredPicture = Omit<Picture, 'svg'>;
