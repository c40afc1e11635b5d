/** One symbol of a built-in set. */
export interface Picture {
  /** The same in every set and every release. */
  readonly id: string;
  /** What a player would call it, in English. */
  readonly name: string;
  /** One character that stands for it in text. */
  readonly emoji: string;
  /** A square SVG document. All its ink lies within the circle that touches the square's sides. */
  readonly svg: string;
}
