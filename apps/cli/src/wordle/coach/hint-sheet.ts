import type { WordleGame } from '@sprout-arcade/play/wordle';
import {
  createHint,
  describeHint,
  describeProgress,
  HINT_STEPS,
} from '@sprout-arcade/play/wordle/coach';
import { drawLines, wrap, type Line } from '../../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../../terminal/palette.js';
import { padded, type Sheet, type SheetContext } from '../sheet.js';
import { startSession, coachLines } from './session.js';

const NOTE_ROWS = 4;

/** A hint in steps. Enter shows the next. */
export function hintSheet(context: SheetContext, game: WordleGame): Sheet {
  const { wordle, t } = context;
  const hint = startSession(context, (ports) => createHint(wordle, game, ports));

  function stepLines(points: readonly string[]): Line[] {
    const { shown, advice } = hint.getState();
    return HINT_STEPS.flatMap((step, index): Line[] => {
      const point = points[index];
      const ask = t(`hint.ask.${step}`);
      if (point !== undefined) return [[[point, STYLES.strong]], ''];
      const isNext = advice && index === shown;
      return [[isNext ? [` ▸ ${ask} `, badge(ACCENTS.wordle)] : [ask, STYLES.quiet]], ''];
    });
  }

  return {
    draw(screen, area) {
      const state = hint.getState();
      const { points, notes } = describeHint(state, game, t);
      drawLines(screen, area, [
        [[t('key.hint'), STYLES.strong]],
        ...wrap(t('hint.warning'), area.width - 2),
        '',
        '',
        ...stepLines(points),
        ...padded(coachLines({ points: [], notes }, area.width - 2), NOTE_ROWS),
        [[describeProgress(state, t), STYLES.quiet]],
      ]);
    },
    press(key) {
      if (key === 'Enter') hint.reveal();
      return key === 'Enter';
    },
    get hints() {
      const isWhole = hint.getState().shown === HINT_STEPS.length;
      return isWhole ? [] : [{ captions: ['Enter'], label: t('hint.next') }];
    },
    close: hint.stop,
  };
}
