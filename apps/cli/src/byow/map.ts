import type { Game, Tile } from '@sprout-arcade/byow-core';
import { drawGame, drawScenery, pointOf } from '@sprout-arcade/play/byow';
import { aimCamera, cellAt, pickTile, type Frame, type Point } from '@sprout-arcade/tile-renderer';
import { drawFrame, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import type { Area } from '../terminal/view.js';

/** What the player is asking about: a place on the screen, or a cell of the frame. */
export type Gaze = { readonly mouse: Point } | { readonly cursor: Point } | null;

/** A wall fills both of its columns, so that rooms are closed even with no colour. */
const spell = ({ kind, character }: Tile): string =>
  kind === 'wall' ? character.repeat(2) : character;

/** Draws the part of a world around the avatar or the cursor, and returns the tile that is gazed at. */
export function drawMap(screen: Screen, area: Area, game: Game, gaze: Gaze): Tile | undefined {
  const frame: Frame<Tile> = drawGame(game, drawScenery(game.world));
  const cursor = gaze && 'cursor' in gaze ? gaze.cursor : null;
  const viewport = { width: Math.floor(area.width / 2), height: area.height };
  const camera = aimCamera(frame, viewport, {
    maxCellSize: 1,
    focus: cursor ?? pointOf(game, game.avatar),
  });
  drawFrame(screen, frame, camera, { x: area.x, y: area.y, spell });

  if (cursor) {
    const tile = cellAt(frame, cursor)?.tile;
    const [x, y] = [area.x + 2 * (camera.origin.x + cursor.x), area.y + camera.origin.y + cursor.y];
    screen.write(x, y, tile ? spell(tile).padEnd(2) : '', { inverse: true });
    return tile;
  }
  if (!gaze || !('mouse' in gaze)) return undefined;
  return pickTile(frame, camera, { x: (gaze.mouse.x - area.x) / 2, y: gaze.mouse.y - area.y })
    ?.tile;
}
