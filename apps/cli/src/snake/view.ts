import { createTranslator } from '@sprout-arcade/play';
import {
  activeKeys,
  choicesOf,
  createSnakeController,
  screenOf,
  SNAKE_KEYS,
  snakeMessages,
  tileFrame,
} from '@sprout-arcade/play/snake';
import { APPLE_COLOURS } from '@sprout-arcade/snake-core';
import { aimCamera, type Viewport } from '@sprout-arcade/tile-renderer';
import { drawFrame, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { hintsOf } from '../terminal/hints.js';
import {
  centre,
  drawBox,
  drawLine,
  drawPanel,
  hintLine,
  wrap,
  type Line,
} from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';

const SCOREBOARD_WIDTH = 22;
const PANEL_WIDTH = 24;

/** Sprouthon: the lawn inside its hedge, and the scoreboard to its right. */
export function createSnakeView({ host }: ViewContext): GameView {
  const t = createTranslator(snakeMessages);
  const controller = createSnakeController(host);

  function minSize(): Viewport {
    const { cols, rows } = controller.getState().game.board;
    return { width: 2 * cols + 2 + SCOREBOARD_WIDTH, height: rows + 2 };
  }

  function scoreboard(): Line[] {
    const { game, speed } = controller.getState();
    const entry = (label: string, value: number): Line[] => [
      [[label, STYLES.quiet]],
      [[String(value), STYLES.strong]],
      '',
    ];
    return [
      ...entry(t('scoreboard.score'), game.scoreboard.score),
      ...APPLE_COLOURS.flatMap((colour) =>
        entry(t(`scoreboard.${colour}`), game.scoreboard[colour]),
      ),
      [[t('action.speed'), STYLES.quiet]],
      t('speed.value', { count: speed }),
    ];
  }

  function draw(screen: Screen, area: Area): void {
    const state = controller.getState();
    const whole = centre(area, minSize());
    const hedge = { ...whole, width: whole.width - SCOREBOARD_WIDTH };
    const frame = tileFrame(state.game, 'dark');
    const camera = aimCamera(frame, { width: frame.cols, height: frame.rows });
    drawBox(screen, hedge);
    drawFrame(screen, frame, camera, { x: hedge.x + 1, y: hedge.y + 1 });
    scoreboard().forEach((line, row) =>
      drawLine(screen, hedge.x + hedge.width + 3, hedge.y + 1 + row, line),
    );

    const words = screenOf(state, t);
    if (!words) return;
    drawPanel(screen, hedge, words.heading, [
      ...(words.points ? [words.points] : []),
      ...wrap(words.body, PANEL_WIDTH),
      '',
      ...hintsOf(choicesOf(state), t).map(hintLine),
    ]);
  }

  return {
    minSize,
    draw,
    press: controller.press,
    advance: controller.advance,
    isRunning: () => controller.getState().phase === 'playing',
    pause: () => controller.send({ type: 'pause' }),
    hints: () => hintsOf(activeKeys(controller.getState()), t),
    help: () => ({
      paragraphs: [t('help.goal'), t('help.apples'), t('help.danger'), t('help.autopilot')],
      hints: hintsOf(SNAKE_KEYS, t),
    }),
  };
}
