import { sceneCellAt, type Position, type Scene } from '@sprout-arcade/byow-core';
import * as expedition from '@sprout-arcade/byow-core/expedition';
import {
  drawExpedition,
  drawGame,
  markOn,
  pointOf,
  positionOf,
  type Look,
} from '@sprout-arcade/play/byow';
import {
  aimCamera,
  pickTile,
  type Frame,
  type Point,
  type Tile,
} from '@sprout-arcade/tile-renderer';
import { drawFrame, type Screen, type Style } from '@sprout-arcade/tile-renderer/ansi';
import type { Area } from '../terminal/view.js';

/** The place in the world that a point of the screen shows, or null outside the map. */
export type Picker = (point: Point) => Position | null;

interface MapOptions {
  readonly scene: Scene | expedition.Scene;
  readonly look: Look;
  /** The look key's cursor. */
  readonly cursor: Position | null;
  /** What the camera follows, if not that cursor or the player. */
  readonly focus?: Position | null;
  /** Counts up to make fire flicker. */
  readonly flicker?: number;
}

/** What is added to a cell's glyph. */
interface Extras {
  readonly isDim: boolean;
  readonly mark: string | null;
}

/** These go in a cell's second column, so that they hide nothing and need no colour. */
const PATH_MARK = '•';
const THREAT_MARK = '!';
const MARK_STYLE: Style = { foreground: 0xffffff, bold: true };
const CURSOR_STYLE: Style = { foreground: 0xffffff, inverse: true };
/** A theme's own tint is too dark for thin characters, and would not show without colour. */
const REMEMBERED_STYLE: Style = { foreground: 0x8c8c9c, dim: true };

/** A wall fills both of its columns, so that rooms are closed even with no colour. */
const spell = ({ kind, character }: Tile): string =>
  kind === 'wall' ? character.repeat(2) : character;

function extrasAt(scene: MapOptions['scene'], place: Position): Extras {
  if ('preview' in scene) {
    const cell = expedition.sceneCellAt(scene, place);
    const mark = cell ? markOn(scene, cell, place) : null;
    return { isDim: cell?.visibility === 'remembered' && !cell.thing && !mark, mark };
  }
  const cell = sceneCellAt(scene, place);
  const path = cell?.isOnPath ? PATH_MARK : null;
  const isDim = cell?.visibility === 'remembered' && !cell.thing;
  return { isDim, mark: cell?.isThreatened ? THREAT_MARK : path };
}

/** Draws the part of a floor around the player or the cursor. */
export function drawMap(screen: Screen, area: Area, options: MapOptions): Picker {
  const { scene, look, flicker } = options;
  const isExpedition = 'preview' in scene;
  const frame: Frame = isExpedition ? drawExpedition(scene, look, flicker) : drawGame(scene, look);
  const cursor = (isExpedition ? scene.cursor : null) ?? options.cursor;
  const viewport = { width: Math.floor(area.width / 2), height: area.height };
  const focus = pointOf(scene, options.cursor ?? options.focus ?? scene.focus);
  const camera = aimCamera(frame, viewport, { maxCellSize: 1, focus });
  drawFrame(screen, frame, camera, { x: area.x, y: area.y, spell });

  const pick: Picker = ({ x, y }) => {
    const picked = pickTile(frame, camera, { x: (x - area.x) / 2, y: y - area.y });
    return picked && positionOf(scene, picked);
  };

  function markCell(x: number, y: number, place: Position): void {
    const restyle = (style: Style): void => {
      for (const column of [x, x + 1]) screen.restyle(column, y, style);
    };
    const { isDim, mark } = extrasAt(scene, place);
    if (isDim) restyle(REMEMBERED_STYLE);
    if (mark) {
      const { style } = screen.glyphs[y * screen.width + x] ?? {};
      screen.write(x + 1, y, mark, style);
      // A creature or seed keeps its own colour, unless a blow is about to land on it.
      if (mark === THREAT_MARK || mark === PATH_MARK) restyle(MARK_STYLE);
    }
    if (place.x === cursor?.x && place.y === cursor.y) restyle(CURSOR_STYLE);
  }

  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x += 2) {
      const place = pick({ x, y });
      if (place) markCell(x, y, place);
    }
  }
  return pick;
}
