import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import {
  chartOf,
  chartSummary,
  FRUIT,
  speedOf,
  statusOf,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { APPLE_COLOURS, APPLE_POINTS } from '@sprout-arcade/snake-core';
import { textWidth } from '@sprout-arcade/tile-renderer/ansi';
import type { Line, Span } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';

/** The room that the sidebar takes. */
export const SIDEBAR = { width: 34, height: 17 };

const CHART_ROWS = 4;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

function entry(label: string, value: string | number, ...before: Span[]): Line {
  const used = textWidth([...before.map(([text]) => text), label, value].join(''));
  const gap = ' '.repeat(Math.max(1, SIDEBAR.width - used));
  return [...before, [label + gap, STYLES.quiet], [String(value), STYLES.strong]];
}

/** One column for each of the latest apples. */
function chartLines({ meals, game }: SnakeState, t: SnakeTranslate): Line[] {
  const chart = chartOf(meals, game.colours.length, SIDEBAR.width);
  const rows = Array.from({ length: CHART_ROWS }, (_, row) =>
    chart.bars.map(({ moves, colour }): Span => {
      const eighths = Math.ceil((8 * CHART_ROWS * moves) / chart.top) - 8 * (CHART_ROWS - 1 - row);
      return [EIGHTHS.charAt(Math.min(Math.max(eighths, 0), 8)), { foreground: FRUIT[colour] }];
    }),
  );
  return [[[t('chart.title'), STYLES.quiet]], ...rows, [[chartSummary(chart, t), STYLES.quiet]]];
}

function scrubber({ game, length }: SnakeState): Line {
  const played = Math.round(((SIDEBAR.width - 1) * game.steps) / Math.max(length, 1));
  return [
    [`${'━'.repeat(played)}◆`, STYLES.strong],
    ['─'.repeat(SIDEBAR.width - 1 - played), STYLES.quiet],
  ];
}

/** What stands to the right of the board: the game's name, its scoreboard, the speed and the chart. */
export function sidebarLines(state: SnakeState, t: SnakeTranslate): Line[] {
  const { title, rules, progress, best } = statusOf(state, t);
  const { scoreboard } = state.game;
  return [
    [[title, STYLES.strong]],
    [[rules, STYLES.quiet]],
    progress,
    state.mode === 'replay' ? scrubber(state) : '',
    entry(t('scoreboard.score'), scoreboard.score),
    ...APPLE_COLOURS.map((colour) =>
      entry(t(`scoreboard.${colour}`), scoreboard[colour], [
        `●${APPLE_POINTS[colour]} `,
        { foreground: FRUIT[colour] },
      ]),
    ),
    best === null ? '' : entry(t('status.best'), best),
    entry(t('action.speed'), t('speed.value', { count: speedOf(state) })),
    '',
    ...chartLines(state, t),
  ];
}
