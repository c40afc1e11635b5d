import type { Tile } from '@sprout-arcade/play/wordle';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Screen, Style } from '@sprout-arcade/tile-renderer/ansi';
import { capitals, GuessResult } from '@sprout-arcade/wordle-core';
import { drawLine, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, INK, STYLES } from '../terminal/palette.js';

/** Each result has a mark as well as a colour. */
export const MARKS = {
  [GuessResult.CORRECT]: '✓',
  [GuessResult.PRESENT]: '~',
  [GuessResult.ABSENT]: '×',
} as const;

/** The style of each result. */
export type Palette = Readonly<Record<GuessResult, Style>>;

/** The palette in use. Without colour, absent letters fade and the rest stand out. */
export function paletteFor(hasColour: boolean, colourBlind: boolean): Palette {
  return {
    [GuessResult.CORRECT]: badge(colourBlind ? 0x1763b8 : ACCENTS.wordle),
    [GuessResult.PRESENT]: badge(colourBlind ? 0xf5943a : 0xf0b53c, INK),
    [GuessResult.ABSENT]: hasColour ? badge(0x5f5b4e) : STYLES.quiet,
  };
}

/** A letter and its mark, three columns wide. */
export function letterSpan({ letter, result }: Tile, palette: Palette): Span {
  const text = ` ${capitals(letter)}`;
  return result === undefined
    ? [`${text} `, STYLES.strong]
    : [text + MARKS[result], palette[result]];
}

/** Draws a tile three rows high, round at two corners: solid once scored, and else an outline. */
export function drawTile(
  screen: Screen,
  { x, y }: Point,
  width: number,
  tile: Tile,
  palette: Palette,
): void {
  const [letter, style] = letterSpan(tile, palette);
  const inner = width - 2;
  const margin = ' '.repeat((inner - 3) / 2);
  const face: Span = [margin + letter + margin, style];
  const edge = style?.inverse ? { foreground: style.foreground } : STYLES.quiet;
  const rows: Span[][] = style?.inverse
    ? [
        [[` ${'▄'.repeat(inner)}▖`, edge]],
        [['▐', edge], face, ['▌', edge]],
        [[`▝${'▀'.repeat(inner)}`, edge]],
      ]
    : [
        [[`╭${'─'.repeat(inner)}┐`, edge]],
        [['│', edge], face, ['│', edge]],
        [[`└${'─'.repeat(inner)}╯`, edge]],
      ];
  rows.forEach((line, row) => drawLine(screen, x, y + row, line));
}
