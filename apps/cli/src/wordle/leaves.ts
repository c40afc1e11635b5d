import { GuessResult } from '@sprout-arcade/wordle-core';
import { textWidth, type Screen, type Style } from '@sprout-arcade/tile-renderer/ansi';
import { drawBox, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, INK, STYLES } from '../terminal/palette.js';

/** The room that one leaf takes, with the gap beside it. */
export const LEAF = { width: 7, height: 3 };

/** Each result has a mark as well as a colour. */
export const MARKS = {
  [GuessResult.CORRECT]: '✓',
  [GuessResult.PRESENT]: '~',
  [GuessResult.ABSENT]: '×',
} as const;

const LOOKS: Readonly<Record<GuessResult, Style>> = {
  [GuessResult.CORRECT]: badge(ACCENTS.wordle),
  [GuessResult.PRESENT]: badge(0xf0b53c, INK),
  [GuessResult.ABSENT]: badge(0x5f5b4e),
};

/** A letter and its mark, three columns wide. Without colour, absent letters fade and the rest stand out. */
export function letterSpan(
  letter: string,
  result: GuessResult | undefined,
  hasColour: boolean,
): Span {
  const capital = letter.toUpperCase();
  const text = textWidth(capital) < 2 ? ` ${capital}` : capital;
  if (result === undefined) return [`${text} `, STYLES.strong];
  return [
    text + MARKS[result],
    hasColour || result !== GuessResult.ABSENT ? LOOKS[result] : STYLES.quiet,
  ];
}

/** Draws a scored letter as a solid leaf, and any other as an outline. */
export function drawLeaf(
  screen: Screen,
  x: number,
  y: number,
  clue: { letter: string; result?: GuessResult },
  hasColour: boolean,
): void {
  const [text, style] = letterSpan(clue.letter, clue.result, hasColour);
  if (!style?.inverse) {
    drawBox(screen, { x, y, width: LEAF.width, height: LEAF.height }, STYLES.quiet);
    screen.write(x + 2, y + 1, text, style);
    return;
  }
  const edge = { foreground: style.foreground };
  screen.write(x, y, '  ▄▄▄▄▖', edge);
  screen.write(x, y + 1, '▐     ▌', edge);
  screen.write(x + 1, y + 1, ` ${text} `, style);
  screen.write(x, y + 2, '▝▀▀▀▀  ', edge);
}
