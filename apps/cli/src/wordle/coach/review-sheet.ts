import type { WordleGame, WordleText } from '@sprout-arcade/play/wordle';
import {
  createReview,
  describeLimits,
  describeProgress,
  isClassic,
  ratingsOf,
  reviewCards,
  TOP_MARK,
  type Figure,
  type Rating,
  type ReviewCard,
} from '@sprout-arcade/play/wordle/coach';
import { GuessResult } from '@sprout-arcade/wordle-core';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import {
  centre,
  drawLine,
  drawLines,
  lineWidth,
  wrap,
  type Line,
  type Span,
} from '../../terminal/layout.js';
import { STYLES } from '../../terminal/palette.js';
import type { Area } from '../../terminal/view.js';
import { letterSpan, type Palette } from '../tiles.js';
import { stepAcross, type Sheet, type SheetContext } from '../sheet.js';
import { startSession } from './session.js';

const PICTURES = { skill: '★', luck: '♣' };
const SIGNS = { proved: '=', estimated: '≈', risky: '!', unwinnable: '†', doubtful: '?' };
const COLUMN_GAP = 3;

const figureSpans = ({ text, isProved }: Figure): Span[] => [
  isProved ? [`${SIGNS.proved} `, STYLES.quiet] : [`${SIGNS.estimated} `, STYLES.strong],
  [text],
];

function ratingSpans(rating: Rating | undefined, palette: Palette): Span[] {
  if (!rating) return [];
  const { name, mark } = rating;
  const { foreground } = palette[name === 'skill' ? GuessResult.CORRECT : GuessResult.PRESENT];
  return [
    [PICTURES[name].repeat(mark), { foreground, bold: true }],
    [`${'·'.repeat(TOP_MARK - mark)} `, STYLES.quiet],
    ...figureSpans(rating),
  ];
}

/** A card as rows of cells: two rows where the guess is judged, and else one. */
function cellsOf(card: ReviewCard, isJudged: boolean, palette: Palette): Line[][] {
  const tiles = card.tiles.map((tile) => letterSpan(tile, palette));
  const rated = (name: Rating['name']): Span[] =>
    ratingSpans(
      card.ratings.find((rating) => rating.name === name),
      palette,
    );
  if (!isJudged) return [[tiles, figureSpans(card.words), rated('luck')]];
  const [yours = [], best = []] = card.evaluations.map(figureSpans);
  const risk: Span[] = card.risk ? [[' '], [SIGNS[card.risk], STYLES.warning]] : [];
  return [
    [tiles, [...yours, ...risk], rated('skill')],
    [figureSpans(card.words), best, rated('luck')],
  ];
}

/** Draws cells in columns, each as wide as its widest, centred from the top of an area. */
function drawTable(screen: Screen, area: Area, rows: readonly Line[][]): void {
  const widths = [0, 1, 2].map(
    (column) => COLUMN_GAP + Math.max(0, ...rows.map((row) => lineWidth(row[column] ?? ''))),
  );
  const startOf = (column: number): number => widths.slice(0, column).reduce((a, b) => a + b, 0);
  const { x } = centre(area, { width: startOf(widths.length) - COLUMN_GAP, height: 0 });
  rows.forEach((cells, row) =>
    cells.forEach((cell, at) => drawLine(screen, Math.max(x, 0) + startOf(at), area.y + row, cell)),
  );
}

function legendOf(game: WordleGame, cards: readonly ReviewCard[], t: WordleText): string[] {
  const ratings = ratingsOf(game).map((name) => `${PICTURES[name]} ${t(`review.about.${name}`)}`);
  const figures = isClassic(game) ? [t('review.about.figures')] : [];
  const signs = [
    `${SIGNS.proved} ${t('coach.proved')}`,
    `${SIGNS.estimated} ${t('coach.estimated')}`,
  ];
  const risks = new Set(
    cards.flatMap(({ risk }) => (risk ? [`${SIGNS[risk]} ${t(`review.${risk}`)}`] : [])),
  );
  const limits = describeLimits(game, 'review', t);
  const groups = [ratings, [...figures, ...signs], [...risks], limits];
  return groups.filter((group) => group.length > 0).map((group) => group.join('   '));
}

/** A finished game, guess by guess. Left and right change the board. */
export function reviewSheet(context: SheetContext, game: WordleGame): Sheet {
  const { t, palette } = context;
  const review = startSession(context, (ports) => createReview(game, ports));
  const boards = game.answers.length;
  let board = 0;

  function draw(screen: Screen, area: Area): void {
    const findings = review.getState();
    const cards = reviewCards(findings.review?.[board] ?? [], game, t);
    const legend = legendOf(game, cards, t).flatMap((text) => wrap(text, area.width - 2));
    const blocks = cards.map((card) => cellsOf(card, isClassic(game), palette()));
    const around = 3 + legend.length;
    const spaced = blocks.flatMap((block) => [[], ...block]).slice(1);
    const rows = spaced.length + around <= area.height ? spaced : blocks.flat();
    const name = boards > 1 ? ` · ${t('board.numbered', { number: board + 1 })}` : '';
    const progress = describeProgress(findings, t);
    const heading: Line = [
      [t('key.review') + name, STYLES.strong],
      [progress && `   ${progress}`, STYLES.quiet],
    ];
    const { y } = centre(area, { width: 0, height: rows.length + around });
    const quiet = legend.map((text): Line => [[text, STYLES.quiet]]);
    drawLines(screen, area, [heading, '', ...rows.map(() => ''), '', ...quiet]);
    drawTable(screen, { ...area, y: y + 2 }, rows);
  }

  function press(key: string): boolean {
    const next = stepAcross([...game.answers.keys()], board, key);
    board = next ?? board;
    return next !== undefined;
  }

  const hints = boards > 1 ? [{ captions: ['←', '→'], label: t('key.board') }] : [];
  return { draw, press, hints, close: review.stop };
}
