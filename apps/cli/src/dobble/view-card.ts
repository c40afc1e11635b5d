import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import type { PlayableSide } from '@sprout-arcade/maker/play';
import { createRandom } from '@sprout-arcade/random';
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

/** The rows in which a card is wide enough to be written on. */
const LABEL_ROWS = 12;

/** How far a column and half-row are from the middle of the card. */
const distance = (column: number, halfRow: number): number =>
  Math.hypot(column + 0.5 - RADIUS, halfRow + 0.5 - RADIUS);

function shade(column: number, halfRow: number): number | undefined {
  if (distance(column, halfRow) > RADIUS) return undefined;
  return distance(column, halfRow) > RADIUS - 1 ? CARD_RIM : PAPER;
}

/** What stands for a side. A pair's picture must not give its word away, if an emoji can show it. */
export function labelOf(side: PlayableSide, sides: Sides): Pick<PlayableSide, 'text' | 'emoji'> {
  if (sides.length === 1 || !side.picture) return side;
  return side.emoji ? { text: '', emoji: side.emoji } : { text: `[${side.text}]` };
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

/** Scatters one label a row over a card, seeded by its number, and returns where each one lies. */
export function drawLabels(
  screen: Screen,
  corner: Point,
  labels: readonly Line[],
  id: number,
): Area[] {
  const random = createRandom(id);
  const spacing = Math.min(3, (LABEL_ROWS - 1) / Math.max(labels.length - 1, 1));
  const top = Math.floor((CARD.height - 1 - spacing * (labels.length - 1)) / 2);
  return labels.map((label, place) => {
    const row = top + Math.round(place * spacing);
    const width = lineWidth(label);
    const fromMiddle = Math.abs(2 * row + 1 - RADIUS) + 1;
    const chord = 2 * Math.sqrt((RADIUS - 1) ** 2 - fromMiddle ** 2) - 2;
    const share = random.float() - 0.5;
    const x = corner.x + Math.round(RADIUS - width / 2 + share * Math.max(chord - width, 0));
    drawLine(screen, x, corner.y + row, label);
    return { x, y: corner.y + row, width, height: 1 };
  });
}
