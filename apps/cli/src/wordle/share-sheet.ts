import { centre, drawLine, lineWidth } from '../terminal/layout.js';
import type { Sheet, SheetContext } from './sheet.js';

/** A finished game's squares, to select with the mouse. */
export function shareSheet({ t }: SheetContext, text: string): Sheet {
  const lines = text.split('\n');
  const size = { width: Math.max(...lines.map(lineWidth)), height: lines.length };
  return {
    draw(screen, area) {
      const { x, y } = centre(area, size);
      lines.forEach((line, row) => drawLine(screen, x, Math.max(y, area.y) + row, line));
    },
    press: () => false,
    hints: [{ captions: [], label: t('share.select') }],
  };
}
