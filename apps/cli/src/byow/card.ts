import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { centre, drawBox, drawLine, lineWidth, type Span } from '../terminal/layout.js';
import { ACCENTS, badge } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';

/** Some text on a card, which a click may choose. */
export interface CardItem {
  readonly spans: readonly Span[];
  /** Unique among the card's choices. */
  readonly key?: string;
  readonly choose?: () => void;
  /** Whether it keeps its own style while its choice is highlighted. */
  readonly staysPlain?: boolean;
}

/** An item that can be chosen, and where it was drawn. */
export interface ClickTarget extends Area {
  readonly key: string;
  readonly choose: () => void;
}

/** The width of a card's text. */
export const CARD_WIDTH = 50;

const rowWidth = (row: readonly CardItem[]): number => lineWidth(row.flatMap(({ spans }) => spans));

/** Draws centred rows in a box, with the choice named `chosen` highlighted. Gives its choices in order. */
export function drawCard(
  screen: Screen,
  area: Area,
  rows: readonly (readonly CardItem[])[],
  chosen: string | null,
): ClickTarget[] {
  const width = Math.min(area.width, Math.max(CARD_WIDTH, ...rows.map(rowWidth)) + 4);
  const box = centre(area, { width, height: rows.length + 2 });
  const targets: ClickTarget[] = [];
  drawBox(screen, box);
  rows.forEach((row, line) => {
    const y = box.y + 1 + line;
    let x = box.x + Math.max(1, Math.floor((width - rowWidth(row)) / 2));
    for (const { spans, key, choose, staysPlain } of row) {
      const isChosen = choose !== undefined && key === chosen && !staysPlain;
      drawLine(screen, x, y, isChosen ? spans.map(([text]) => [text, badge(ACCENTS.byow)]) : spans);
      if (choose && key) targets.push({ x, y, width: lineWidth(spans), height: 1, key, choose });
      x += lineWidth(spans);
    }
  });
  return targets;
}
