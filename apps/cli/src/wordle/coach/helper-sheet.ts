import { tilesOf, withLanguage } from '@sprout-arcade/play/wordle';
import {
  createHelper,
  describeHelp,
  describeHelperFault,
  describeProgress,
  HELPER_KEYS,
  isClashing,
  wonGame,
} from '@sprout-arcade/play/wordle/coach';
import { capitals, GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import { hintsOf } from '../../terminal/hints.js';
import { drawLines, wrap, type Line, type Span } from '../../terminal/layout.js';
import { STYLES } from '../../terminal/palette.js';
import { letterSpan } from '../tiles.js';
import { padded, type Sheet, type SheetContext } from '../sheet.js';
import { OUTSIDE_KEY, reviewerSheet } from './reviewer-sheet.js';
import { startSession, coachLines } from './session.js';

const ANSWER_ROWS = 7;

/** The helper for a game played elsewhere. */
export function helperSheet(context: SheetContext): Sheet {
  const { wordle, t, palette } = context;
  const { language } = wordle.getState();
  const helper = startSession(context, (ports) => createHelper(ports, language));

  /** Each row has a margin on both sides, so that centring keeps the letters in columns. */
  function gridLines(): Line[] {
    const state = helper.getState();
    const { rows, chosen, draft, length } = state;
    const places = Array.from({ length: Math.max(length, draft.length) }, (_, place) => place);
    const scored = rows.map((guess, row): Span[] => [
      [row === chosen ? '▸ ' : '  ', STYLES.strong],
      ...tilesOf(guess).map((tile) => letterSpan(tile, palette())),
      [' '],
      isClashing(state, row) ? ['!', STYLES.warning] : [' '],
    ]);
    const typed = places.map((place) => ` ${capitals(draft[place] ?? '_')} `).join('');
    return [
      [[places.map((place) => ` ${place + 1} `).join(''), STYLES.quiet]],
      ...padded([...scored, [[typed, STYLES.strong]]], GUESS_LIMIT).slice(0, GUESS_LIMIT),
    ];
  }

  return {
    draw(screen, area) {
      const state = helper.getState();
      const width = area.width - 2;
      const fault = describeHelperFault(state, t);
      const answer = coachLines(describeHelp(state, t), width);
      const progress: Line = [[describeProgress(state, t), STYLES.quiet]];
      drawLines(screen, area, [
        [
          [withLanguage(t('mode.helper'), language, t), STYLES.strong],
          ...(['hard', 'anyWord'] as const).map((name): Span => [
            `   [${state[name] ? '✓' : ' '}] ${t(`setting.${name}`)}`,
            STYLES.quiet,
          ]),
        ],
        ...wrap(t('helper.intro'), width),
        '',
        ...gridLines(),
        fault ? [[` ${fault} `, STYLES.warning]] : '',
        ...padded([...answer, progress], ANSWER_ROWS),
      ]);
    },
    press(key) {
      const won = key === OUTSIDE_KEY && wonGame(helper.getState());
      if (won) context.show(reviewerSheet(context, won));
      return Boolean(won) || helper.press(key);
    },
    get hints() {
      const review = { captions: [OUTSIDE_KEY], label: t('helper.review') };
      return [...(wonGame(helper.getState()) ? [review] : []), ...hintsOf(HELPER_KEYS, t)];
    },
    close: helper.stop,
  };
}
