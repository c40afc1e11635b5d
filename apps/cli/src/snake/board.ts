import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import {
  choicesOf,
  countdownNumber,
  isPuzzle,
  overlayOf,
  screenOf,
  starText,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import type { Board } from '@sprout-arcade/snake-core';
import { aimCamera, type Viewport } from '@sprout-arcade/tile-renderer';
import { drawFrame, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { hintsOf } from '../terminal/hints.js';
import {
  centre,
  drawBox,
  drawLines,
  drawPanel,
  flowHints,
  wrap,
  type Line,
} from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';
import { tileFrame } from './tiles.js';

const PANEL_WIDTH = 26;
/** For how many moves an event is marked. */
const FLASH_MOVES = 2;

/** The room that a board takes with its border. */
export function borderedSize({ cols, rows }: Board): Viewport {
  return { width: 2 * cols + 2, height: rows + 2 };
}

/** Draws the board in the middle of an area, and whatever covers it. */
export function drawBoard(screen: Screen, area: Area, state: SnakeState, t: SnakeTranslate): void {
  const bordered = centre(area, borderedSize(state.round.board));
  // A mark would stay for good on a game that has stopped, and hide what is under it.
  const isInPlay = state.phase === 'playing' || state.phase === 'ready';
  const isFresh = isInPlay && state.round.steps - state.flashedAt < FLASH_MOVES;
  const frame = tileFrame(state.round, {
    ...overlayOf(state),
    ghost: state.ghost?.round,
    flashes: isFresh ? state.flashes : [],
  });
  const camera = aimCamera(frame, { width: frame.cols, height: frame.rows });
  drawBox(screen, bordered, state.round.edges === 'wrap' ? STYLES.quiet : STYLES.strong);
  drawFrame(screen, frame, camera, { x: bordered.x + 1, y: bordered.y + 1 });

  // The countdown is drawn on the top border, since the player needs to see the whole board.
  const isWaiting = state.phase === 'ready' && !isPuzzle(state);
  const prompt = isWaiting ? t('status.ready') : countdownNumber(state);
  if (prompt)
    drawLines(screen, { ...bordered, height: 1 }, [[[`  ${prompt}  `, badge(ACCENTS.snake)]]]);

  const words = screenOf(state, t);
  if (!words) return;
  drawPanel(screen, area, words.heading, [
    ...[words.stars && starText(words.stars), words.points, words.record]
      .flatMap((text) => (text ? wrap(text, PANEL_WIDTH) : []))
      .map((text): Line => [[text, STYLES.strong]]),
    ...wrap(words.body, PANEL_WIDTH),
    '',
    ...flowHints(hintsOf(choicesOf(state).main, t), PANEL_WIDTH),
  ]);
}
