import { sceneCellAt, type Position, type Scene, type Tile } from '@sprout-arcade/byow-core';
import { drawGame, pointOf, positionOf, type Look } from '@sprout-arcade/play/byow';
import { aimCamera, pickTile, type Point } from '@sprout-arcade/tile-renderer';
import { drawFrame, type Screen, type Style } from '@sprout-arcade/tile-renderer/ansi';
import type { Area } from '../terminal/view.js';

/** The place in the world that a point of the screen shows, or null outside the map. */
export type Picker = (point: Point) => Position | null;

interface MapOptions {
  readonly scene: Scene;
  readonly look: Look;
  /** The look key's cursor. The camera follows it. */
  readonly cursor: Position | null;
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

/** Draws the part of a floor around the player or the cursor. */
export function drawMap(screen: Screen, area: Area, { scene, look, cursor }: MapOptions): Picker {
  const frame = drawGame(scene, look);
  const viewport = { width: Math.floor(area.width / 2), height: area.height };
  const focus = pointOf(scene, cursor ?? scene.focus);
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
    const cell = sceneCellAt(scene, place);
    if (cell?.visibility === 'remembered' && !cell.thing) restyle(REMEMBERED_STYLE);
    if (cell?.isThreatened || cell?.isOnPath) {
      const { style } = screen.glyphs[y * screen.width + x] ?? {};
      screen.write(x + 1, y, cell.isThreatened ? THREAT_MARK : PATH_MARK, style);
      restyle(MARK_STYLE);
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
