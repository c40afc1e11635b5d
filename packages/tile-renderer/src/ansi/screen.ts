import type { Viewport } from '../camera.js';
import type { Style } from './style.js';
import { graphemesOf, textWidth } from './text.js';

/** One column of one row. The second column of a wide character has empty text. */
export interface Glyph {
  readonly text: string;
  readonly style: Style;
}

/** What a terminal should show: a grid of characters that is drawn into, then rendered. */
export interface Screen extends Viewport {
  /** Row by row, from the top. */
  readonly glyphs: readonly Glyph[];
  /** Writes one line of text, clipped to the screen, and returns the column after it. */
  readonly write: (x: number, y: number, text: string, style?: Style) => number;
  /** Adds to the style of one column, and keeps its text. */
  readonly restyle: (x: number, y: number, style: Style) => void;
}

/** An empty column, in the terminal's own colours. */
export const BLANK: Glyph = { text: ' ', style: {} };

/** A blank screen of a size in columns and rows. */
export function createScreen({ width, height }: Viewport): Screen {
  const glyphs = Array<Glyph>(width * height).fill(BLANK);

  /** Half of a wide character cannot be shown, so writing over one half blanks the other. */
  function splitAt(index: number): void {
    const glyph = glyphs[index];
    if (glyph?.text === '') glyphs[index - 1] = glyphs[index] = { ...glyph, text: ' ' };
  }

  function write(x: number, y: number, text: string, style: Style = BLANK.style): number {
    let column = x;
    for (const grapheme of graphemesOf(text)) {
      const span = textWidth(grapheme);
      if (span > 0 && y >= 0 && y < height && column >= 0 && column + span <= width) {
        const index = y * width + column;
        splitAt(index);
        splitAt(index + span);
        glyphs[index] = { text: grapheme, style };
        glyphs.fill({ text: '', style }, index + 1, index + span);
      }
      column += span;
    }
    return column;
  }

  function restyle(x: number, y: number, style: Style): void {
    const glyph = glyphs[y * width + x];
    if (glyph) write(x, y, glyph.text, { ...glyph.style, ...style });
  }

  return { width, height, glyphs, write, restyle };
}
