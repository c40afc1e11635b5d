import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import {
  chartOf,
  chartSummary,
  figuresOf,
  FRUIT,
  isPuzzle,
  lengthOf,
  noteOf,
  speedOf,
  statusOf,
  type Figure,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { APPLE_COLOURS, APPLE_POINTS } from '@sprout-arcade/snake-core';
import { textWidth } from '@sprout-arcade/tile-renderer/ansi';
import { wrap, type Line, type Span } from '../terminal/layout.js';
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
function chartLines({ meals, round }: SnakeState, t: SnakeTranslate): Line[] {
  const chart = chartOf(meals, round.snakes[0].colours.length, SIDEBAR.width);
  const rows = Array.from({ length: CHART_ROWS }, (_, row) =>
    chart.bars.map(({ moves, colour }): Span => {
      const eighths = Math.ceil((8 * CHART_ROWS * moves) / chart.top) - 8 * (CHART_ROWS - 1 - row);
      return [EIGHTHS.charAt(Math.min(Math.max(eighths, 0), 8)), { foreground: FRUIT[colour] }];
    }),
  );
  return [[[t('chart.title'), STYLES.quiet]], ...rows, [[chartSummary(chart, t), STYLES.quiet]]];
}

function scrubber(state: SnakeState): Line {
  const played = Math.round(
    ((SIDEBAR.width - 1) * state.round.steps) / Math.max(lengthOf(state), 1),
  );
  return [
    [`${'━'.repeat(played)}◆`, STYLES.strong],
    ['─'.repeat(SIDEBAR.width - 1 - played), STYLES.quiet],
  ];
}

function scoreLines(state: SnakeState, t: SnakeTranslate): Line[] {
  const { scores, countsColours, goals } = figuresOf(state, t);
  const { scoreboard } = state.round.snakes[0];
  const lineOf = ({ label, value, colour }: Figure): Line =>
    colour === undefined
      ? entry(label, value)
      : entry(label, value, ['■ ', { foreground: colour }]);
  const counts = (countsColours ? APPLE_COLOURS : []).map((colour) =>
    entry(t(`scoreboard.${colour}`), scoreboard[colour], [
      `●${APPLE_POINTS[colour]} `,
      { foreground: FRUIT[colour] },
    ]),
  );
  return [...scores.map(lineOf), ...counts, ...goals.map(lineOf)];
}

/** What stands to the right of the board: the game's name, its scores, the speed, and a note or the chart. */
export function sidebarLines(state: SnakeState, t: SnakeTranslate): Line[] {
  const { title, rules, progress } = statusOf(state, t);
  const note = noteOf(state, t);
  const speed = entry(t('action.speed'), t('speed.value', { count: speedOf(state) }));
  const lines: Line[] = [
    [[title, STYLES.strong]],
    [[rules, STYLES.quiet]],
    progress,
    state.mode === 'replay' ? scrubber(state) : '',
    ...scoreLines(state, t),
    isPuzzle(state) ? '' : speed,
    '',
  ];
  if (note) return [...lines, ...wrap(note, SIDEBAR.width)];
  const chart = state.round.snakes.length > 1 ? [] : chartLines(state, t);
  return lines.length + chart.length > SIDEBAR.height ? lines : [...lines, ...chart];
}
