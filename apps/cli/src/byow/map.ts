import { sceneCellAt, type Position, type Scene, type Tile } from '@sprout-arcade/byow-core';
import { drawGame, pointOf, positionOf, type Look } from '@sprout-arcade/play/byow';
import { aimCamera, type Point } from '@sprout-arcade/tile-renderer';
import { drawFrame, type Screen, type Style } from '@sprout-arcade/tile-renderer/ansi';
import { contains } from '../terminal/layout.js';
import type { Area } from '../terminal/view.js';

/** The place in the world that a point of the screen shows, or null outside the map. */
export type Picker = (point: Point) => Position | null;

interface MapOptions {
  readonly scene: Scene;
  readonly look: Look;
  /** Where the look key has got to. The camera follows it. */
  readonly cursor: Position | null;
}

/** These go in a cell's second column, so that they hide nothing and need no colour. */
const PATH_MARK = '•';
const THREAT_MARK = '!';
const MARK_STYLE: Style = { foreground: 0xffffff, bold: true };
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

  const drawn = { ...area, width: 2 * viewport.width };
  const left = area.x + 2 * camera.origin.x;
  const top = area.y + camera.origin.y;
  const pick: Picker = (point) =>
    contains(drawn, point)
      ? positionOf(scene, { x: Math.floor((point.x - left) / 2), y: point.y - top })
      : null;

  function overwrite(x: number, y: number, text: string | null, style: Style): void {
    const glyph = screen.glyphs[y * screen.width + x];
    if (glyph) screen.write(x, y, text ?? glyph.text, { ...glyph.style, ...style });
  }

  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + drawn.width; x += 2) {
      const position = pick({ x, y });
      const cell = position && sceneCellAt(scene, position);
      if (cell?.visibility === 'remembered' && !cell.thing) {
        for (const column of [x, x + 1]) overwrite(column, y, null, REMEMBERED_STYLE);
      }
      if (!cell?.isThreatened && !cell?.isOnPath) continue;
      overwrite(x, y, null, MARK_STYLE);
      overwrite(x + 1, y, cell.isThreatened ? THREAT_MARK : PATH_MARK, MARK_STYLE);
    }
  }
  for (const column of cursor ? [0, 1] : []) {
    const style = { foreground: 0xffffff, inverse: true };
    overwrite(left + 2 * focus.x + column, top + focus.y, null, style);
  }
  return pick;
}
