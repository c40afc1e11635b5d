import type { WordleGame } from '@sprout-arcade/play/wordle';
import {
  createReview,
  describeProgress,
  describeReview,
  type CoachSession,
  type OutsideGame,
  type ReviewText,
} from '@sprout-arcade/play/wordle/coach';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { drawLines, lineWidth, wrap, type Line, type Span } from '../../terminal/layout.js';
import { STYLES } from '../../terminal/palette.js';
import type { Area } from '../../terminal/view.js';
import { padded, stepAcross, type Sheet, type SheetContext } from '../sheet.js';
import { cardSpans, coachLine, nameRatings, PICTURES } from './review-lines.js';
import { startSession } from './session.js';

const WIDEST_TEXT = 90;
const MOST_PANEL_ROWS = 7;

/** Some paragraphs in so many rows. An ellipsis stands for whatever is left out. */
function fitted(paragraphs: readonly string[], width: number, height: number): string[] {
  const lines = paragraphs.flatMap((text) => wrap(text, width - 2));
  if (lines.length <= height) return lines;
  return lines.slice(0, height).map((line, row) => (row === height - 1 ? `${line} …` : line));
}

/** A review of one board at a time, with one of its rows chosen. Enter opens that row. */
export function reviewRows(
  context: SheetContext,
  session: CoachSession,
  game: WordleGame | OutsideGame,
): Sheet {
  const { t, palette } = context;
  const boards = 'answers' in game ? [...game.answers.keys()] : [0];
  let [board, chosen] = [0, 0];
  const describe = (): ReviewText => describeReview(session.getState(), game, board, t);

  function rowLines({ cards, ratings }: ReviewText): Line[] {
    const rows = cards.map((card, row): Span[] => [
      [row === chosen ? '▸ ' : '  ', STYLES.strong],
      ...cardSpans(card, ratings, palette()),
    ]);
    // Lines of one width stay in columns when they are centred.
    const width = Math.max(0, ...rows.map(lineWidth));
    return rows.map((row) => [...row, [' '.repeat(width - lineWidth(row))]]);
  }

  function paragraphsOf({ cards }: ReviewText): string[] {
    const card = cards[chosen];
    return card ? [nameRatings(card, t), ...card.remarks, ...card.details].filter(Boolean) : [];
  }

  function draw(screen: Screen, area: Area): void {
    const text = describe();
    const width = Math.min(area.width - 2, WIDEST_TEXT);
    const name = boards.length > 1 ? t('board.numbered', { number: board + 1 }) : '';
    const progress = describeProgress(session.getState(), t);
    const legend = text.ratings.map((each) => `${PICTURES[each]} ${t(`review.about.${each}`)}`);
    const above: Line[] = [
      [
        [[t('key.review'), name, text.heading].filter(Boolean).join(' · '), STYLES.strong],
        [progress && `   ${progress}`, STYLES.quiet],
      ],
      ...wrap(text.verdict, width),
      '',
      ...rowLines(text),
      '',
    ];
    const below: Line[] = [
      ...(text.coach ? wrap(coachLine(text.coach), width) : []),
      ...[legend.join('   '), text.notes.join(' ')]
        .filter(Boolean)
        .flatMap((note) => wrap(note, width))
        .map((line): Line => [[line, STYLES.quiet]]),
    ];
    const room = area.height - above.length - below.length - 1;
    const height = Math.max(1, Math.min(room, MOST_PANEL_ROWS));
    const panel = padded(fitted(paragraphsOf(text), width, height), height + 1);
    drawLines(screen, area, [...above, ...panel, ...below].slice(0, area.height));
  }

  const opened: Sheet = {
    draw(screen, area) {
      const text = describe();
      const lines = fitted(paragraphsOf(text), Math.min(area.width, WIDEST_TEXT), area.height - 2);
      drawLines(screen, area, [rowLines(text)[chosen] ?? '', '', ...lines]);
    },
    press: () => false,
    hints: [],
  };

  function press(key: string): boolean {
    const row = stepAcross([...describe().cards.keys()], chosen, key, ['ArrowUp', 'ArrowDown']);
    const next = stepAcross(boards, board, key);
    if (key === 'Enter') context.show(opened);
    if (next !== undefined && next !== board) [board, chosen] = [next, 0];
    chosen = row ?? chosen;
    return key === 'Enter' || (row ?? next) !== undefined;
  }

  const hints = [
    { captions: ['↑', '↓'], label: t('key.row') },
    { captions: ['Enter'], label: t('key.words') },
    ...(boards.length > 1 ? [{ captions: ['←', '→'], label: t('key.board') }] : []),
  ];
  return { draw, press, hints };
}

/** A finished game of Sproutle, guess by guess. */
export function reviewSheet(context: SheetContext, game: WordleGame): Sheet {
  const review = startSession(context, (ports) => createReview(game, ports));
  return { ...reviewRows(context, review, game), close: review.stop };
}
