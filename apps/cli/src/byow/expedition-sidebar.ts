import {
  SEEDS,
  sceneCellAt,
  TILES,
  viewOf,
  type Run,
  type Scene,
  type View,
} from '@sprout-arcade/byow-core/expedition';
import type { Position } from '@sprout-arcade/byow-core';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import { drawExpedition, wholeDetail, type Fact, type LooksState } from '@sprout-arcade/play/byow';
import {
  conditionsOf,
  describeCell,
  describeSeed,
  expeditionLogOf,
  offerOf,
  readingsOf,
  type ExpeditionState,
} from '@sprout-arcade/play/byow/expedition';
import { textWidth, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { drawLine, figuresLine, wrap, type Line, type Span } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area } from '../terminal/view.js';
import type { ClickTarget } from './card.js';
import { below, drawLog, drawOverview, healthLine, TONES, writeLines } from './sidebar-parts.js';

/** All that the sidebar shows and acts on. */
interface SidebarData {
  readonly state: ExpeditionState;
  /** The run as it is shown. */
  readonly run: Run;
  readonly scene: Scene;
  readonly looks: LooksState;
  /** The cell under the mouse or the cursor. */
  readonly pointed: Position | null;
  readonly type: (keys: readonly string[]) => void;
}

/** The pack is in two columns, of as many rows as the largest needs. */
const PACK_ROWS = 3;

/** The most creatures that are listed. The log needs the other rows. */
const MOST_CREATURES = 3;

function statLines(view: View, width: number, t: T): Line[] {
  const [health, ...others] = readingsOf(view, t);
  const figures = others.filter(({ name }) => name !== 'strength');
  const conditions = conditionsOf(view, t).map(({ text, tone }): Span => [
    `${text}  `,
    TONES[tone],
  ]);
  return [
    health ? healthLine(health, health.share ?? 0, width) : '',
    figuresLine(figures.map(({ label, value }) => [label, value])),
    conditions,
  ];
}

function drawPack(screen: Screen, area: Area, { run, type }: SidebarData, t: T): ClickTarget[] {
  const width = Math.floor(area.width / 2);
  return viewOf(run).pack.map((stack, slot) => {
    const key = String(slot + 1);
    const [x, y] = [area.x + (slot % 2) * width, area.y + Math.floor(slot / 2)];
    const name = stack ? t(`plant.${stack.seed}`) : '';
    const isTight = textWidth(name) > width - 6;
    const count = stack && stack.count > 1 ? `${isTight ? '' : ' '}×${stack.count}` : '';
    const spans: Span[] = stack
      ? [[`${key} `, { foreground: SEEDS[stack.seed].colour, bold: true }], [name + count]]
      : [[`${key} –`, STYLES.quiet]];
    const isAimed = run.aim?.slot === slot;
    drawLine(screen, x, y, isAimed ? [[`${key}▸${name}${count}`, badge(ACCENTS.byow)]] : spans);
    return { x, y, width, height: 1, key, choose: () => type([key]) };
  });
}

function factLines({ name, detail }: Fact, width: number): Line[] {
  return [
    ...wrap(name, width - 2).map((line): Line => [[` ${line} `, badge(ACCENTS.byow)]]),
    ...wrap(detail, width),
  ];
}

function drawOffer(screen: Screen, area: Area, { state, type }: SidebarData, t: T): ClickTarget[] {
  let { y } = area;
  return offerOf(state, t).map(({ key, intent, label, ...terms }) => {
    const lines = factLines({ name: `${key} ${label}`, detail: wholeDetail(terms) }, area.width);
    const target = { ...area, y, height: lines.length, key, choose: () => type(intent) };
    writeLines(screen, target, lines);
    y += lines.length;
    return target;
  });
}

/** The seed being aimed, or else the cell that is pointed at. */
function subjectOf({ run, scene, pointed }: SidebarData, t: T): Fact | null {
  const { pack, traits } = viewOf(run);
  const seed = run.aim && pack[run.aim.slot]?.seed;
  if (seed) return describeSeed(seed, t, traits);
  const cell = pointed && sceneCellAt(scene, pointed);
  return cell && cell.visibility !== 'unknown' ? describeCell(cell, traits, t) : null;
}

/** The nearest creatures with their health and mood, for which a glyph has no room. */
function creatureLines({ run, scene }: SidebarData, width: number, t: T): Line[] {
  const { creatures, traits } = viewOf(run);
  return creatures.slice(0, MOST_CREATURES).flatMap((creature) => {
    const cell = sceneCellAt(scene, creature);
    if (!cell) return [];
    const { character, foreground } = TILES[creature.kind];
    const [name = ''] = wrap(describeCell(cell, traits, t).name, width - 2);
    const line: Line = [[`${character} `, { foreground, bold: true }], [name]];
    return [line];
  });
}

/**
 * Draws the HUD: the hero's stats and pack, and under them either the charms on offer, or the log with
 * what is pointed at, the creatures in sight or the minimap. Gives what can be clicked.
 */
export function drawExpeditionSidebar(
  screen: Screen,
  area: Area,
  data: SidebarData,
  t: T,
): ClickTarget[] {
  const { state, run, scene, looks } = data;
  const stats = statLines(viewOf(run), area.width, t);
  writeLines(screen, area, stats);
  const slots = drawPack(screen, below(area, stats.length), data, t);
  const rest = below(area, stats.length + PACK_ROWS);
  const offer = drawOffer(screen, rest, data, t);
  if (offer.length > 0) return [...slots, ...offer];

  const subject = subjectOf(data, t);
  const lines = subject ? factLines(subject, area.width) : creatureLines(data, area.width, t);
  writeLines(screen, rest, lines);
  const upright = { ...scene, heading: 'north' } as const;
  const hasMinimap = lines.length === 0 && looks.hasMinimap;
  const rows = hasMinimap
    ? drawOverview(screen, rest, upright, () => drawExpedition(upright, looks.look))
    : lines.length;
  drawLog(screen, below(rest, rows), expeditionLogOf(state, t));
  return slots;
}
