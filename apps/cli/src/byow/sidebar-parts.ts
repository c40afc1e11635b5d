import type { Scene } from '@sprout-arcade/byow-core';
import { pointOf, type LogLine } from '@sprout-arcade/play/byow';
import type { Frame } from '@sprout-arcade/tile-renderer';
import {
  drawMinimap,
  minimapSize,
  type Screen,
  type Style,
} from '@sprout-arcade/tile-renderer/ansi';
import { drawLine, figuresLine, lineWidth, wrap, type Line } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';

/** Each can be read on a light terminal and on a dark one. */
export const TONES: Readonly<Record<LogLine['tone'], Style>> = {
  plain: {},
  good: { foreground: 0x3f9c4b },
  bad: { foreground: 0xe0523c },
};

const MINIMAP_BACKGROUND: Style = { background: 0x14161f };
const LEAST_LOG_ROWS = 3;
const LOW_HEALTH = 1 / 3;

/** What is left of an area under its first rows. */
export function below(area: Area, rows: number): Area {
  return { ...area, y: area.y + rows, height: area.height - rows };
}

/** Writes lines from the top left of an area. */
export function writeLines(screen: Screen, { x, y }: Area, lines: readonly Line[]): void {
  lines.forEach((line, row) => drawLine(screen, x, y + row, line));
}

/** The player's health, as figures and as a bar for the share of it that is left. */
export function healthLine(
  { label, value }: { readonly label: string; readonly value: string },
  share: number,
  width: number,
): Line {
  const figures = figuresLine([[label, value]]);
  const length = Math.max(0, Math.min(width - lineWidth(figures) - 2, 24));
  const full = Math.ceil(length * Math.max(share, 0));
  return [
    ...figures,
    [`  ${'■'.repeat(full)}`, share <= LOW_HEALTH ? TONES.bad : TONES.good],
    ['·'.repeat(length - full), STYLES.quiet],
  ];
}

/** Draws as much of the end of the log as fits. */
export function drawLog(screen: Screen, area: Area, log: readonly LogLine[]): void {
  const lines = log.flatMap(({ text, tone, isFresh }) =>
    wrap(text, area.width).map((line): Line => [[line, isFresh ? TONES[tone] : STYLES.quiet]]),
  );
  if (area.height > 0) writeLines(screen, area, lines.slice(-area.height));
}

/** Draws the minimap of a scene that is north up, as it then always fits. Gives the rows taken. */
export function drawOverview(
  screen: Screen,
  area: Area,
  scene: Pick<Scene, 'world' | 'heading' | 'focus'>,
  draw: () => Frame,
): number {
  const size = minimapSize({ cols: scene.world.width, rows: scene.world.height });
  if (size.width > area.width || size.height + LEAST_LOG_ROWS > area.height) return 0;
  drawMinimap(screen, draw(), area, pointOf(scene, scene.focus));
  for (let y = area.y; y < area.y + size.height; y++) {
    for (let x = area.x; x < area.x + size.width; x++) screen.restyle(x, y, MINIMAP_BACKGROUND);
  }
  return size.height;
}
