import { shareText, type WordleGame } from '@sprout-arcade/play/wordle';
import { centre, drawLine, lineWidth } from '../terminal/layout.js';
import type { Sheet, SheetContext } from './sheet.js';

/** A finished game's squares, to select with the mouse. */
export function shareSheet({ wordle, t }: SheetContext, game: WordleGame): Sheet {
  const lines = shareText(game, wordle.settings.getState().colourBlind, t).split('\n');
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
