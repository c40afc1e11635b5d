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
const WAITING_ROWS = 2;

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

/** A long list is cut short here, and given whole in help. */
function waitingLines(waiting: readonly string[]): Line[] {
  const lines = waiting.flatMap((text) => wrap(text, WIDTH - 2));
  return lines.slice(0, WAITING_ROWS).map((line, row): Line => {
    const isCut = row === WAITING_ROWS - 1 && lines.length > WAITING_ROWS;
    return [[isCut ? `${line} …` : line, STYLES.quiet]];
  });
}

interface StartDetails {
  /** The row of the menu. */
  readonly current: number;
  readonly hasPairs: boolean;
  /** A sentence on the symbols that wait, or none. */
  readonly waiting: readonly string[];
}

/** The start screen, with the options as a menu. */
export function drawStart(
  screen: Screen,
  area: Area,
  { setup, bestMs }: DobbleState,
  { current, hasPairs, waiting }: StartDetails,
  t: DobbleTranslate,
): void {
  const menu = menuOf(setup, t).map((row, index) => menuLine(row, index === current));
  drawPanel(screen, area, t('start.title'), [
    t(hasPairs ? 'start.pairs' : 'start.body'),
    ...filled(wrap(t(`rule.${setup.options.way}`), WIDTH), RULE_ROWS),
    pad('', WIDTH),
    ...filled(menu, MENU_ROWS),
    '',
    ...waitingLines(waiting),
    [[summaryOf(setup, t).join(' · '), STYLES.quiet]],
    bestMs === null ? '' : t('start.best', { time: formatTime(bestMs, t) }),
  ]);
}

/** The result screen: the time, or everyone's place. */
export function drawResult(
  screen: Screen,
  area: Area,
  state: DobbleState,
  waiting: readonly string[],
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
  drawPanel(screen, area, resultTitle(state, t), [
    ...lines,
    ...(waiting.length > 0 ? [''] : []),
    ...waitingLines(waiting),
  ]);
}
