import { withLanguage } from '@sprout-arcade/play/wordle';
import {
  createReviewer,
  describeGameFault,
  describeKept,
  shareReview,
  TOP_MARK,
  trendOf,
  type KeptReview,
  type OutsideGame,
  type Reviewer,
  type Trend,
  type TypedGame,
} from '@sprout-arcade/play/wordle/coach';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { draftOf } from '../../terminal/draft.js';
import { drawLines, wrap, type Line, type Span } from '../../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../../terminal/palette.js';
import { createTextField } from '../../terminal/text-field.js';
import type { Area } from '../../terminal/view.js';
import { shareSheet } from '../share-sheet.js';
import { padded, stepAcross, type Sheet, type SheetContext } from '../sheet.js';
import { PICTURES, ratingStyle } from './review-lines.js';
import { reviewRows } from './review-sheet.js';
import { startSession } from './session.js';

/** It opens this sheet from the game, and needs no Shift on QWERTY or AZERTY. */
export const OUTSIDE_KEY = '=';

const FIELDS = { guesses: 56, answer: 12 } as const;
const BARS = Array.from('▁▂▃▄▅▆▇█');
const KEPT_ROWS = 3;

/** The form's rows, and after them the kept reviews, newest first. */
const FORM = ['guesses', 'answer', 'hard'] as const;

/** One kept or new review, over the form. */
function outsideSheet(context: SheetContext, reviewer: Reviewer, game: OutsideGame): Sheet {
  const { t, wordle, show, back } = context;
  const rows = reviewRows(context, reviewer, game);
  function press(key: string): boolean {
    const text = shareReview(reviewer.getState(), game, wordle.settings.getState().colourBlind, t);
    if (key === ' ' && text) {
      show(shareSheet(context, text));
    } else if (key === 'Backspace') {
      reviewer.correct();
      back();
    } else {
      return rows.press(key);
    }
    return true;
  }
  const hints = [
    ...rows.hints,
    { captions: ['Space'], label: t('share.action') },
    { captions: ['Backspace'], label: t('key.correct') },
  ];
  return { draw: rows.draw, press, hints, close: () => reviewer.edit({}) };
}

function chartLines({ reviews, summary }: Trend, { t, palette }: SheetContext): Line[] {
  const barOf = (mark: number): string =>
    BARS[Math.round(((mark - 1) / (TOP_MARK - 1)) * (BARS.length - 1))] ?? '';
  const lines = (['skill', 'luck'] as const).map((name): Span[] => [
    [
      `${PICTURES[name]} ${reviews.map((review) => barOf(review[name]).repeat(2)).join('')}`,
      ratingStyle(name, palette()),
    ],
  ]);
  return [[[t('outside.kept'), STYLES.strong]], ...lines, [[summary, STYLES.quiet]]];
}

/** "Review any game": a form, a chart of skill and luck, and the kept reviews. */
export function reviewerSheet(context: SheetContext, typed: Partial<TypedGame> = {}): Sheet {
  const { wordle, t, show } = context;
  const { language } = wordle.getState();
  const reviewer = startSession(context, (ports) =>
    draftOf(`reviewer/${language}`, () => createReviewer(ports, language)),
  );
  reviewer.refresh();
  reviewer.edit(typed);
  let chosen = 0;
  const newestFirst = (): KeptReview[] => reviewer.getState().kept.toReversed();
  const label = (text: string, row: number): Span => [
    ` ${text} `,
    row === chosen ? badge(ACCENTS.wordle) : {},
  ];

  function fieldLines(name: keyof typeof FIELDS): Line[] {
    const text = reviewer.getState().typed[name];
    const row = FORM.indexOf(name);
    const idle: Line = [[text.slice(-FIELDS[name]).padEnd(FIELDS[name], '_'), STYLES.quiet]];
    const line = row === chosen ? createTextField(text).line(FIELDS[name]) : idle;
    return [[label(t(`outside.${name}`), row)], line];
  }

  function keptLines(): Line[] {
    const kept = newestFirst();
    const top = Math.max(0, Math.min(chosen - FORM.length - 1, kept.length - KEPT_ROWS));
    return kept.slice(top, top + KEPT_ROWS).map((review, row) => {
      const { label: name, about } = describeKept(review, t);
      return [label(name, FORM.length + top + row), [` ${about}`, STYLES.quiet]];
    });
  }

  function draw(screen: Screen, area: Area): void {
    const { typed: form, fault, kept } = reviewer.getState();
    const width = area.width - 2;
    const trend = trendOf(kept, t);
    const refusal = fault ? wrap(describeGameFault(fault, t), width) : [];
    drawLines(screen, area, [
      [[withLanguage(t('mode.outside'), form.language, t), STYLES.strong]],
      ...wrap(t('outside.intro'), width),
      '',
      ...fieldLines('guesses'),
      ...fieldLines('answer'),
      [label(`[${form.hard ? '✓' : ' '}] ${t('setting.hard')}`, FORM.indexOf('hard'))],
      ...padded(
        refusal.map((line): Line => [[line, STYLES.warning]]),
        2,
      ),
      ...padded(
        trend ? [...chartLines(trend, context), ...keptLines()] : wrap(t('outside.none'), width),
        4 + KEPT_ROWS,
      ),
    ]);
  }

  function press(key: string): boolean {
    const rows = [...FORM, ...newestFirst()];
    const row = rows[chosen] ?? 'guesses';
    const next = stepAcross([...rows.keys()], chosen, key, ['ArrowUp', 'ArrowDown']);
    const { typed: form } = reviewer.getState();
    if (next !== undefined) {
      chosen = next;
    } else if (key === 'Enter') {
      if (typeof row === 'string') reviewer.submit();
      else reviewer.open(row);
      const { game } = reviewer.getState();
      if (game) show(outsideSheet(context, reviewer, game));
    } else if (typeof row !== 'string') {
      if (key !== 'Delete') return false;
      reviewer.remove(row);
      // The choice leaves the list, so that a second press removes nothing more.
      chosen = 0;
    } else if (row === 'hard') {
      if (key !== ' ') return false;
      reviewer.edit({ hard: !form.hard });
    } else {
      const field = createTextField(form[row]);
      if (!field.press(key)) return false;
      reviewer.edit({ [row]: field.text() });
    }
    return true;
  }

  return {
    draw,
    press,
    get hints() {
      const row = FORM[chosen];
      return [
        { captions: ['↑', '↓'], label: t('key.choose') },
        { captions: ['Enter'], label: t('key.review') },
        ...(row === 'hard' ? [{ captions: ['Space'], label: t('key.hard') }] : []),
        ...(row ? [] : [{ captions: ['Delete'], label: t('key.remove') }]),
      ];
    },
    close() {
      reviewer.leave();
      reviewer.stop();
    },
  };
}
