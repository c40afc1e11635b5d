import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { centre, drawBox, drawLine, lineWidth, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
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

/** A card's rows. Those of its `list` come between the others, and scroll if they must. */
export interface Card {
  /** It changes when the card does. */
  readonly name: string;
  readonly head: CardItem[][];
  readonly list?: CardItem[][];
  readonly foot?: CardItem[][];
}

/** The rows of a card that fit a height. Blank rows are the first to go, and then the list scrolls. */
export function fitCard(
  { head, list = [], foot = [] }: Card,
  height: number,
  scroll: number,
  more: string,
): { rows: CardItem[][]; hiddenRows: number } {
  const room = height - 2;
  const all = [...head, ...list, ...foot];
  if (all.length <= room) return { rows: all, hiddenRows: 0 };
  const [top = [], middle = [], bottom = []] = [head, list, foot].map((rows) =>
    rows.filter((row) => row.length > 0),
  );
  const listRoom = room - top.length - bottom.length;
  if (middle.length === 0 || middle.length <= listRoom)
    return { rows: [...top, ...middle, ...bottom], hiddenRows: 0 };
  const shown = Math.max(1, listRoom - 1);
  const hiddenRows = middle.length - shown;
  const first = Math.min(scroll, hiddenRows);
  const note = [{ spans: [[more, STYLES.quiet] as const] }];
  return { rows: [...top, ...middle.slice(first, first + shown), note, ...bottom], hiddenRows };
}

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
