import type { Scene, SceneCell, State } from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import {
  describeCell,
  drawGame,
  logOf,
  statsOf,
  type ByowState,
  type LooksState,
} from '@sprout-arcade/play/byow';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { drawLines, figuresLine, wrap, type Line } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';
import { below, drawLog, drawOverview, healthLine, writeLines } from './sidebar-parts.js';

/** All that the sidebar shows. */
interface SidebarData {
  readonly state: ByowState;
  readonly shown: State;
  readonly scene: Scene;
  readonly looks: LooksState;
  /** The cell under the mouse or the cursor. */
  readonly pointed: SceneCell | undefined;
}

function statPairs(shown: State, t: ByowTranslate): (readonly [string, string])[] {
  return statsOf(shown, t).map(({ label, value }) => [label, value]);
}

/** Draws the party's stats on one line above a card, since they may affect a choice on it. */
export function drawStats(screen: Screen, area: Area, shown: State, t: ByowTranslate): void {
  drawLines(screen, { ...area, height: 1 }, [figuresLine(statPairs(shown, t))]);
}

function statLines(shown: State, width: number, t: ByowTranslate): Line[] {
  const figures = statPairs(shown, t);
  const [label = '', value = ''] = figures[0] ?? [];
  return [
    healthLine({ label, value }, shown.party.health / shown.party.maxHealth, width),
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

/** Draws the HUD: the party's stats, the tile that is pointed at, the minimap and the log. */
export function drawSidebar(screen: Screen, area: Area, data: SidebarData, t: ByowTranslate): void {
  const { state, shown, scene, looks, pointed } = data;
  const head = [...statLines(shown, area.width, t), ...pointedLines(pointed, area.width, t)];
  writeLines(screen, area, head);
  const rest = below(area, head.length);
  const upright = { ...scene, heading: 'north' } as const;
  const rows = looks.hasMinimap
    ? drawOverview(screen, rest, upright, () => drawGame(upright, looks.look))
    : 0;
  drawLog(screen, below(rest, rows), logOf(state, t));
}
