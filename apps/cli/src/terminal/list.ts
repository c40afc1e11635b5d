import { textWidth, type Screen, type Style } from '@sprout-arcade/tile-renderer/ansi';
import type { Pointer } from './input.js';
import { centre, contains, drawLine, drawLines, lineWidth, type Span } from './layout.js';
import { STYLES } from './palette.js';
import type { Area, View } from './view.js';

const HEADING_ROWS = 2;

/** One row of a list. */
export interface ListItem {
  readonly label: string;
  /** Text beside the label. It is dimmed, unless it has styles of its own. */
  readonly about: string | readonly Span[];
  readonly choose: () => void;
  /** Takes Left (−1) and Right (1), in a row that holds a setting. */
  readonly shift?: (by: number) => void;
}

interface ListOptions {
  /** Pass a function if the language may change while the list is open. */
  readonly title: string | (() => string);
  readonly count: number;
  /** Asked only for the rows on show, at every draw, so a row may change and a list may be long. */
  readonly item: (index: number) => ListItem | undefined;
  /** The style of the row that Enter would choose. */
  readonly highlight: Style;
}

/** A titled list, which scrolls if it must. Arrows, Page Up, Page Down, Home and End move in it. */
export function createList(options: ListOptions): Required<Pick<View, 'draw' | 'press' | 'point'>> {
  const { title, count, item, highlight } = options;
  let chosen = 0;
  let page = count;
  /** Where the last draw put the rows, and which came first. */
  let shown = { x: 0, y: 0, width: 0, height: 0, top: 0 };

  function draw(screen: Screen, area: Area): void {
    page = Math.min(count, area.height - HEADING_ROWS - 2);
    const top = Math.max(0, Math.min(chosen - Math.floor(page / 2), count - page));
    const rows = Array.from({ length: page }, (_, row) => item(top + row) ?? []).flat();
    const labelWidth = Math.max(...rows.map(({ label }) => textWidth(label)));
    const width = labelWidth + 6 + Math.max(...rows.map(({ about }) => lineWidth(about)));
    const { x, y } = centre(area, { width, height: page + HEADING_ROWS });
    shown = { x, y: y + HEADING_ROWS, width, height: rows.length, top };
    const heading = typeof title === 'string' ? title : title();
    drawLines(screen, { ...area, y, height: 1 }, [[[heading, STYLES.strong]]]);
    rows.forEach(({ label, about }, row) => {
      const isChosen = top + row === chosen;
      drawLine(screen, Math.max(x, 0), y + HEADING_ROWS + row, [
        [isChosen ? '▸ ' : '  ', STYLES.strong],
        [` ${label}${' '.repeat(labelWidth - textWidth(label))} `, isChosen ? highlight : {}],
        ['  '],
        ...(typeof about === 'string' ? [[about, STYLES.quiet] as const] : about),
      ]);
    });
  }

  function press(key: string): boolean {
    const row = item(chosen);
    const across = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (across !== 0 && row?.shift) {
      row.shift(across);
      return true;
    }
    const target = new Map([
      ['ArrowUp', (chosen + count - 1) % count],
      ['ArrowDown', (chosen + 1) % count],
      ['PageUp', Math.max(chosen - page, 0)],
      ['PageDown', Math.min(chosen + page, count - 1)],
      ['Home', 0],
      ['End', count - 1],
    ]).get(key);
    if (key === 'Enter') row?.choose();
    chosen = target ?? chosen;
    return key === 'Enter' || target !== undefined;
  }

  function point(pointer: Pointer): void {
    if (!contains(shown, pointer) || !pointer.clicked) return;
    chosen = shown.top + pointer.y - shown.y;
    item(chosen)?.choose();
  }

  return { draw, press, point };
}
