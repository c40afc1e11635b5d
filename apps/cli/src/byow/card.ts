import type { Panel, PanelItem } from '@sprout-arcade/play/byow';
import { textWidth, type Screen, type Style } from '@sprout-arcade/tile-renderer/ansi';
import { centre, drawBox, drawLine, lineWidth, wrap, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import { keyCap } from '../terminal/hints.js';
import type { Area } from '../terminal/view.js';

/** Some text on a card, which a click may choose. */
export interface Piece {
  readonly spans: readonly Span[];
  /** Tells it from the card's other choices. */
  readonly key?: string;
  readonly choose?: () => void;
  /** Whether it keeps its own style while its choice is lit. */
  readonly staysPlain?: boolean;
}

/** A piece that can be chosen, and where it was drawn. */
export interface Target extends Area {
  readonly key: string;
  readonly choose: () => void;
}

/** The width of a card's text. */
export const CARD_WIDTH = 50;

const FLAME: Style = { foreground: 0xe08a1e, bold: true };

const rowWidth = (row: readonly Piece[]): number => lineWidth(row.flatMap(({ spans }) => spans));
const pad = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - textWidth(text)));

/** A row of plain text. */
export function textRow(text: string, style?: Style): Piece[] {
  return [{ spans: [[text, style]] }];
}

/** Draws centred rows in a box, with the choice named `chosen` lit. Gives its choices in order. */
export function drawCard(
  screen: Screen,
  area: Area,
  rows: readonly (readonly Piece[])[],
  chosen: string | null,
): Target[] {
  const width = Math.min(area.width, Math.max(CARD_WIDTH, ...rows.map(rowWidth)) + 4);
  const box = centre(area, { width, height: rows.length + 2 });
  const targets: Target[] = [];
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

/** One row an item, in columns: key, label and detail. */
export function itemRows(
  choices: readonly PanelItem[],
  choose: (item: PanelItem) => void,
): Piece[][] {
  const items = choices.map((item) => ({ ...item, caption: keyCap(item.caption) }));
  const widest = (field: 'caption' | 'label' | 'detail'): number =>
    Math.max(...items.map((item) => textWidth(item[field])));
  return items.map((item) => {
    const { key, caption, label, detail, isDisabled } = item;
    const spans: Span[] = [
      [` ${pad(caption, widest('caption'))}  `, isDisabled ? STYLES.quiet : STYLES.strong],
      [`${pad(label, widest('label'))} `, isDisabled ? STYLES.quiet : {}],
      [widest('detail') > 0 ? ` ${pad(detail, widest('detail'))} ` : '', STYLES.quiet],
    ];
    return [{ spans, key, choose: isDisabled ? undefined : () => choose(item) }];
  });
}

/** Flames, candles and their numbers. Any part of a candle can be clicked. */
function candleRows({ candles, items }: Panel, choose: (item: PanelItem) => void): Piece[][] {
  const parts = (isLit: boolean, { caption }: PanelItem): Span[] => [
    isLit ? ['  ▲  ', FLAME] : ['  ·  ', STYLES.quiet],
    ['  █  ', isLit ? FLAME : STYLES.quiet],
    [`  ${caption}  `, STYLES.strong],
  ];
  return [0, 1, 2].map((part) =>
    items.slice(0, candles.length).map((item, index) => ({
      spans: parts(candles[index] === true, item).slice(part, part + 1),
      key: item.key,
      // Only the number lights up when chosen: a bright flame must mean one thing.
      staysPlain: part < 2,
      choose: () => choose(item),
    })),
  );
}

/** A menu or an encounter, as the rows of a card. */
export function panelRows(panel: Panel, choose: (item: PanelItem) => void): Piece[][] {
  const { title, body, items, candles } = panel;
  const paragraphs = body.flatMap((text) => wrap(text, CARD_WIDTH)).map((line) => textRow(line));
  const sections = [
    [textRow(title, STYLES.strong)],
    paragraphs,
    candles.length > 0 ? candleRows(panel, choose) : [],
    itemRows(items.slice(candles.length), choose),
  ];
  return sections
    .filter((rows) => rows.length > 0)
    .flatMap((rows, index) => (index > 0 ? [[], ...rows] : rows));
}
