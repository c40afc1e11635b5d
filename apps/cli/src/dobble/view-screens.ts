import {
  formatTime,
  localTable,
  menuOf,
  resultFigures,
  resultTitle,
  standingsOf,
  summaryOf,
  type DobbleState,
  type DobbleTranslate,
  type MenuRow,
} from '@sprout-arcade/play/dobble';
import { textWidth, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { drawPanel, wrap, type Line } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';

const WIDTH = 64;
const COLUMN = 20;
/** The most that there can be, so that the panel keeps its size as options come and go. */
const MENU_ROWS = 7;
const RULE_ROWS = 2;

const pad = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - textWidth(text)));

const filled = (lines: readonly Line[], length: number): Line[] =>
  Array.from({ length: Math.max(length, lines.length) }, (_, row) => lines[row] ?? '');

function menuLine({ label, values }: MenuRow, isCurrent: boolean): Line {
  const value = pad(values.find(({ isChosen }) => isChosen)?.label ?? '', COLUMN - 4);
  return [
    [pad(`${isCurrent ? '▸' : ' '} ${label}`, COLUMN), isCurrent ? STYLES.strong : {}],
    isCurrent ? [`← ${value} →`, badge(ACCENTS.dobble)] : [`  ${value}  `],
  ];
}

/** The start screen, with the options as a menu. */
export function drawStart(
  screen: Screen,
  area: Area,
  { setup, bestMs }: DobbleState,
  current: number,
  t: DobbleTranslate,
): void {
  const menu = menuOf(setup, t).map((row, index) => menuLine(row, index === current));
  drawPanel(screen, area, t('start.title'), [
    t('start.body'),
    ...filled(wrap(t(`rule.${setup.options.way}`), WIDTH), RULE_ROWS),
    pad('', WIDTH),
    ...filled(menu, MENU_ROWS),
    '',
    [[summaryOf(setup, t).join(' · '), STYLES.quiet]],
    bestMs === null ? '' : t('start.best', { time: formatTime(bestMs, t) }),
  ]);
}

/** The result screen: the time, or everyone's place. */
export function drawResult(
  screen: Screen,
  area: Area,
  state: DobbleState,
  t: DobbleTranslate,
): void {
  const row = (label: string, value: string, isFirst: boolean): Line => [
    [pad(label, COLUMN) + pad(value, COLUMN / 2), isFirst ? STYLES.strong : {}],
  ];
  const lines: Line[] =
    state.setup.options.company === 'alone'
      ? resultFigures(state, t).map(([label, value], at) => row(label, value, at === 0))
      : [
          ...standingsOf(localTable(state, t)).map(({ place, name, score }) =>
            row(`${place}  ${name}`, t('score.cards', { count: score }), place === 1),
          ),
          '',
          [[t(`table.${state.view.wins}`), STYLES.quiet]],
        ];
  drawPanel(screen, area, resultTitle(state, t), lines);
}
