import type { GameId } from '@sprout-arcade/play';
import type { Colour } from '@sprout-arcade/tile-renderer';
import type { Style } from '@sprout-arcade/tile-renderer/ansi';

/** The web app's background and text colours. */
export const PAPER: Colour = 0xfffbf1;
export const INK: Colour = 0x1d3b2a;

/** Each game's colour, dark enough to carry paper-coloured text. */
export const ACCENTS: Readonly<Record<GameId, Colour>> = {
  wordle: 0x2c7438,
  snake: 0xbb3a27,
  byow: 0x8c5a0b,
  dobble: 0x6546b8,
};

/** Text on a colour. It is inverse video, so that it still stands out with no colours at all. */
export function badge(colour: Colour, text: Colour = PAPER): Style {
  return { foreground: colour, background: text, inverse: true, bold: true };
}

/** Plain text keeps the terminal's own colours, which suit its background, light or dark. */
export const STYLES = {
  strong: { bold: true },
  quiet: { dim: true },
  warning: badge(0xf2c14e, INK),
} as const satisfies Record<string, Style>;
