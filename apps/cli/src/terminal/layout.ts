import type { KeyHint } from '@sprout-arcade/play';
import type { Point, Viewport } from '@sprout-arcade/tile-renderer';
import { printable, textWidth, type Screen, type Style } from '@sprout-arcade/tile-renderer/ansi';
import wrapAnsi from 'wrap-ansi';
import { keyCap } from './hints.js';
import { STYLES } from './palette.js';
import type { Area } from './view.js';

/** Some text in one style. */
export type Span = readonly [text: string, style?: Style];

/** One row of text: plain, or in several styles. */
export type Line = string | readonly Span[];

/** A line may end after a space, or between Chinese characters, but not before their punctuation. */
const BREAK = /(?<= )|(?<=[\p{sc=Han}，。、；：！？）」”])(?=[\p{sc=Han}（「“])/u;

const spansOf = (line: Line): readonly Span[] => (typeof line === 'string' ? [[line]] : line);

/** How many columns a line takes. */
export function lineWidth(line: Line): number {
  return spansOf(line).reduce((sum, [text]) => sum + textWidth(text), 0);
}

/** Breaks text into lines of at most `width` columns. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of printable(text).split(BREAK)) {
    if (line && textWidth((line + piece).trimEnd()) > width) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  // What is still too wide is one word, such as a link, and has to be cut.
  return [...lines, line].flatMap((each) =>
    wrapAnsi(each.trimEnd(), Math.max(width, 2), { hard: true }).split('\n'),
  );
}

/** A rectangle of a given size in the middle of an area. */
export function centre(area: Area, { width, height }: Viewport): Area {
  const x = area.x + Math.floor((area.width - width) / 2);
  return { x, y: area.y + Math.floor((area.height - height) / 2), width, height };
}

/** Whether a position lies inside an area. */
export function contains({ x, y, width, height }: Area, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** Paints an area with spaces. */
export function fill(screen: Screen, { x, y, width, height }: Area, style?: Style): void {
  for (let row = y; row < y + height; row++) screen.write(x, row, ' '.repeat(width), style);
}

/** Writes a line from a column. */
export function drawLine(screen: Screen, x: number, y: number, line: Line): void {
  spansOf(line).reduce((column, [text, style]) => screen.write(column, y, text, style), x);
}

/** Writes lines in the middle of an area, each one centred. */
export function drawLines(screen: Screen, area: Area, lines: readonly Line[]): void {
  lines.forEach((line, row) => {
    const { x, y } = centre(area, { width: lineWidth(line), height: lines.length });
    drawLine(screen, x, y + row, line);
  });
}

/** Clears an area and rules a rounded border just inside it. */
export function drawBox(screen: Screen, { x, y, width, height }: Area, style?: Style): void {
  const row = (left: string, middle: string, right: string): string =>
    left + middle.repeat(width - 2) + right;
  screen.write(x, y, row('╭', '─', '╮'), style);
  for (let inner = 1; inner < height - 1; inner++)
    screen.write(x, y + inner, row('│', ' ', '│'), style);
  screen.write(x, y + height - 1, row('╰', '─', '╯'), style);
}

/** A start, pause or result card in the middle of an area. */
export function drawPanel(screen: Screen, area: Area, title: string, lines: readonly Line[]): void {
  const all: Line[] = [[[title, STYLES.strong]], ...(lines.length > 0 ? ['', ...lines] : [])];
  const box = centre(area, { width: Math.max(...all.map(lineWidth)) + 6, height: all.length + 2 });
  drawBox(screen, box);
  drawLines(screen, box, all);
}

/** A warning across the screen, under the bar. */
export function drawNotice(screen: Screen, text: string): void {
  const lines = wrap(text, screen.width - 2);
  const area = { x: 0, y: 1, width: screen.width, height: lines.length };
  fill(screen, area, STYLES.warning);
  drawLines(
    screen,
    area,
    lines.map((line) => [[line, STYLES.warning]]),
  );
}

/** Labelled figures side by side. */
export function figuresLine(
  figures: readonly (readonly [label: string, value: string | number])[],
): Span[] {
  return figures.flatMap(([label, value], index): Span[] => [
    [`${index > 0 ? '   ' : ''}${label} `, STYLES.quiet],
    [String(value), STYLES.strong],
  ]);
}

/** A hint's keys and label, as one line. */
function hintLine({ captions, label }: KeyHint): Span[] {
  return [
    [captions.map(keyCap).join(' '), STYLES.strong],
    [` ${label}`, STYLES.quiet],
  ];
}

/** Hints side by side, on as few lines of `width` columns as will hold them. */
export function flowHints(hints: readonly KeyHint[], width: number): Line[] {
  const gap: Span = ['   '];
  const lines: Span[][] = [];
  for (const spans of hints.map(hintLine)) {
    const last = lines.at(-1);
    if (last && lineWidth([...last, gap, ...spans]) <= width) last.push(gap, ...spans);
    else lines.push(spans);
  }
  return lines;
}
