import type { Point } from '@sprout-arcade/tile-renderer';
import type { Screen, Style } from '@sprout-arcade/tile-renderer/ansi';
import { drawBox, drawLine, lineWidth, type Line } from '../terminal/layout.js';
import { INK, PAPER } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';

/** A card's size. A row is two columns tall, so this is round. */
export const CARD = { width: 36, height: 18 };

/** The card's own colours, for what is written on it. */
export const ON_CARD: Style = { foreground: INK, background: PAPER };

/** A grey rim keeps a white card apart from a white terminal. */
const CARD_RIM = 0xdccfaf;
const RADIUS = CARD.width / 2;

/** How far a column and half-row are from the middle of the card. */
const distance = (column: number, halfRow: number): number =>
  Math.hypot(column + 0.5 - RADIUS, halfRow + 0.5 - RADIUS);

function shade(column: number, halfRow: number): number | undefined {
  if (distance(column, halfRow) > RADIUS) return undefined;
  return distance(column, halfRow) > RADIUS - 1 ? CARD_RIM : PAPER;
}

/** Draws an empty card: a disc of half blocks, or an outline where there is no colour. */
export function drawBlankCard(screen: Screen, corner: Point, hasColour: boolean): void {
  if (!hasColour) {
    drawBox(screen, { ...corner, ...CARD });
    return;
  }
  for (let row = 0; row < CARD.height; row++) {
    for (let column = 0; column < CARD.width; column++) {
      const [upper, lower] = [shade(column, 2 * row), shade(column, 2 * row + 1)];
      const [x, y] = [corner.x + column, corner.y + row];
      if (upper === lower) screen.write(x, y, ' ', { background: upper });
      else if (upper === undefined) screen.write(x, y, '▄', { foreground: lower });
      else screen.write(x, y, '▀', { foreground: upper, background: lower });
    }
  }
}

/** Scatters one label a row over a card, as its seed decides, and returns where each one lies. */
export function drawLabels(
  screen: Screen,
  corner: Point,
  labels: readonly Line[],
  seed: number,
): Area[] {
  const spacing = Math.min(2, (CARD.height - 4) / Math.max(labels.length - 1, 1));
  const top = Math.ceil((CARD.height - 1 - spacing * (labels.length - 1)) / 2);
  return labels.map((label, place) => {
    const row = top + Math.floor(place * spacing);
    const width = lineWidth(label);
    const fromMiddle = Math.abs(2 * row + 1 - RADIUS) + 1;
    const chord = 2 * Math.sqrt((RADIUS - 1) ** 2 - fromMiddle ** 2) - 2;
    // Two bits of the seed for each label: from the chord's left end to its right.
    const share = ((seed >>> ((2 * place) % 32)) & 3) / 3 - 0.5;
    const x = corner.x + Math.round(RADIUS - width / 2 + share * Math.max(chord - width, 0));
    drawLine(screen, x, corner.y + row, label);
    return { x, y: corner.y + row, width, height: 1 };
  });
}
