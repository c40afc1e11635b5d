import type { Scene, SceneCell, State } from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import {
  describeCell,
  drawGame,
  isHealthLow,
  logOf,
  pointOf,
  statsOf,
  type ByowState,
  type LooksState,
} from '@sprout-arcade/play/byow';
import {
  drawMinimap,
  minimapSize,
  type Screen,
  type Style,
} from '@sprout-arcade/tile-renderer/ansi';
import {
  drawLine,
  drawLines,
  figuresLine,
  lineWidth,
  wrap,
  type Line,
} from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';

/** All that the sidebar shows. */
interface SidebarData {
  readonly state: ByowState;
  readonly shown: State;
  readonly scene: Scene;
  readonly looks: LooksState;
  /** The cell under the mouse or the cursor. */
  readonly pointed: SceneCell | undefined;
}

/** Both can be read on a light terminal and on a dark one. */
const GOOD: Style = { foreground: 0x3f9c4b };
const BAD: Style = { foreground: 0xe0523c };
const TONES = { plain: {}, good: GOOD, bad: BAD };
const MINIMAP_BACKGROUND: Style = { background: 0x14161f };
const LEAST_LOG_ROWS = 3;

function statPairs(shown: State, t: ByowTranslate): (readonly [string, string])[] {
  return statsOf(shown, t).map(({ label, value }) => [label, value]);
}

/** Draws the party's stats on one line above a card, since they may affect a choice on it. */
export function drawStats(screen: Screen, area: Area, shown: State, t: ByowTranslate): void {
  drawLines(screen, { ...area, height: 1 }, [figuresLine(statPairs(shown, t))]);
}

function statLines(shown: State, width: number, t: ByowTranslate): Line[] {
  const figures = statPairs(shown, t);
  const health = figuresLine(figures.slice(0, 1));
  const length = Math.max(0, Math.min(width - lineWidth(health) - 2, 24));
  const full = Math.ceil((length * shown.party.health) / shown.party.maxHealth);
  return [
    [
      ...health,
      [`  ${'■'.repeat(full)}`, isHealthLow(shown) ? BAD : GOOD],
      ['·'.repeat(length - full), STYLES.quiet],
    ],
    figuresLine(figures.slice(1, 4)),
    figuresLine(figures.slice(4)),
  ];
}

/** Always two lines, so that nothing below them moves with the mouse. */
function pointedLines(cell: SceneCell | undefined, width: number, t: ByowTranslate): Line[] {
  if (!cell)
    return [...wrap(t('hud.point'), width), ''].slice(0, 2).map((text) => [[text, STYLES.quiet]]);
  const { name, detail } = describeCell(cell, t);
  return [[[` ${name} `, badge(ACCENTS.byow)]], detail];
}

function logLines(state: ByowState, { width, height }: Area, t: ByowTranslate): Line[] {
  return logOf(state, t)
    .slice(-height)
    .flatMap(({ text, tone, isFresh }) =>
      wrap(text, width).map((line): Line => [[line, isFresh ? TONES[tone] : STYLES.quiet]]),
    )
    .slice(-height);
}

/** Draws the minimap north up, as it then fits however the view is turned. Gives the rows taken. */
function drawOverview(screen: Screen, area: Area, { scene, looks }: SidebarData): number {
  const size = minimapSize({ cols: scene.world.width, rows: scene.world.height });
  if (!looks.hasMinimap || size.width > area.width || size.height + LEAST_LOG_ROWS > area.height)
    return 0;
  const upright = { ...scene, heading: 'north' } as const;
  drawMinimap(screen, drawGame(upright, looks.look), area, pointOf(upright, scene.focus));
  for (let y = area.y; y < area.y + size.height; y++) {
    for (let x = area.x; x < area.x + size.width; x++) screen.restyle(x, y, MINIMAP_BACKGROUND);
  }
  return size.height;
}

/** Draws the HUD: the party's stats, the tile that is pointed at, the minimap and the log. */
export function drawSidebar(screen: Screen, area: Area, data: SidebarData, t: ByowTranslate): void {
  const below = (rows: number): Area => ({ ...area, y: area.y + rows, height: area.height - rows });
  const write = ({ x, y }: Area, lines: readonly Line[]): void =>
    lines.forEach((line, row) => drawLine(screen, x, y + row, line));
  const head = [
    ...statLines(data.shown, area.width, t),
    ...pointedLines(data.pointed, area.width, t),
  ];
  write(area, head);
  const log = below(head.length + drawOverview(screen, below(head.length), data));
  write(log, logLines(data.state, log, t));
}
