import type { Pixels } from '../outline.js';

/** The formats that every codec reads. */
export type PictureFormat = 'png' | 'jpeg' | 'webp' | 'svg';

/** Turns files into pixels and back. The entries `/node` and `/browser` each have one. */
export interface PictureCodec {
  /**
   * The picture, upright and in sRGB, with no side longer than `side`. An SVG is drawn to that size,
   * without running its scripts or fetching anything. It rejects if the file is damaged.
   */
  readonly decode: (bytes: Uint8Array, format: PictureFormat, side: number) => Promise<Pixels>;
  /** The same for any other format that the platform reads, such as GIF, AVIF or TIFF. */
  readonly decodeOther?: (bytes: Uint8Array, side: number) => Promise<Pixels>;
  /** A PNG has eight bits for each of red, green, blue and alpha, and no palette. */
  readonly encode: (pixels: Pixels, format: 'png' | 'jpeg') => Promise<Uint8Array>;
}
