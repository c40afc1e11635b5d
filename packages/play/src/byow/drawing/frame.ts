import type { Position, Scene, SceneCell, Tile, TileKind } from '@sprout-arcade/byow-core';
import type { Cell, Frame } from '@sprout-arcade/tile-renderer';
import type { Look } from '../storage/look-settings.js';
import { drawFloor, FULL_LIGHT, glowOn } from './floor-frame.js';
import { PALETTES, terrainTilesOf, THREAT_COLOURS } from './palettes.js';

/** Chooses the tiles of a frame. Lighting and rotation are the same for every painter. */
export interface TilePainter {
  /** The tile of a cell's terrain. */
  readonly terrain: (cell: SceneCell, at: Position) => Tile;
  /** The player, creature or thing on a cell. */
  readonly figure: (cell: SceneCell, at: Position) => Pick<Cell<Tile>, 'tile' | 'offset' | 'gauge'>;
}

const PATH = 0xff7a4d;

/** A painter of coloured characters, with no images. */
function textPainter(look: Look): TilePainter {
  const tiles: Partial<Record<TileKind, Tile>> = terrainTilesOf(PALETTES[look]);
  return {
    terrain: ({ terrain }) => tiles[terrain.kind] ?? terrain,
    figure: ({ tile }) => ({ tile }),
  };
}

/** A Classic scene in a look: lit, and turned so that its heading is at the top. */
export function drawGame(scene: Scene, look: Look, painter = textPainter(look)): Frame<Tile> {
  return drawFloor(scene, look, (seen, at, lit): Cell<Tile> => {
    const terrain = painter.terrain(seen, at);
    const ground =
      seen.isThreatened && terrain.kind !== 'wall' ? { ...terrain, ...THREAT_COLOURS } : terrain;
    const light = seen.isThreatened ? FULL_LIGHT : lit;
    const mark = seen.isOnPath ? PATH : undefined;
    if (seen.tile.kind === seen.terrain.kind) return { tile: ground, light, mark };
    // Spreading the figure would give cells many shapes, which slows every loop over a frame.
    const { tile, offset, gauge } = painter.figure(seen, at);
    return { tile, light, mark, ground, glow: glowOn(seen, light), offset, gauge };
  });
}
