import {
  TILES,
  type Position,
  type Scene,
  type SceneCell,
  type Tile,
  type TileKind,
} from '@sprout-arcade/byow-core';
import {
  addLights,
  createFrame,
  mixColours,
  rotateFrame,
  type Cell,
  type Colour,
  type Frame,
} from '@sprout-arcade/tile-renderer';
import { QUARTER_TURNS } from '../control/orientation.js';
import type { Look } from '../storage/look-settings.js';
import { PALETTES, terrainTilesOf, THREAT_COLOURS, type Palette } from './palettes.js';

/** Chooses the tiles of a frame. Lighting and rotation are the same for every painter. */
export interface TilePainter {
  /** The tile of a cell's terrain. */
  readonly terrain: (cell: SceneCell, at: Position) => Tile;
  /** The player, creature or thing on a cell. */
  readonly figure: (cell: SceneCell, at: Position) => Cell<Tile>;
}

const UNKNOWN: Cell<Tile> = { tile: TILES.nothing, light: 0 };
const WHITE = 0xffffff;
const PATH = 0xff7a4d;
/** The share of white mixed into the light on a figure in sight, so that it is always recognisable. */
const STANDING_LIFT = 0.6;
/** The share of white mixed into the ambient light: a little, or more when the whole floor is shown. */
const GROUND_LIFT = { inSight: 0.08, allShown: 0.3 };
/** The share by which lamps are made brighter than the rules have them, to light a picture well. */
const EXPOSURE = 0.6;

function lightOf(
  { visibility, light, isThreatened }: SceneCell,
  palette: Palette,
  lift: number,
): Colour {
  if (isThreatened) return WHITE;
  if (visibility === 'remembered') return palette.memory;
  const lamplight = addLights(light, mixColours(0, light, EXPOSURE));
  // Where lamps are strong they drive out the ambient light, which would wash out their colour.
  const strength = Math.max(light >> 16, (light >> 8) & 255, light & 255) / 255;
  return addLights(
    mixColours(mixColours(palette.ambient, WHITE, lift), 0, strength / 2),
    lamplight,
  );
}

/** A painter of coloured characters, with no images. */
function textPainter(look: Look): TilePainter {
  const tiles: Partial<Record<TileKind, Tile>> = terrainTilesOf(PALETTES[look]);
  return {
    terrain: ({ terrain }) => tiles[terrain.kind] ?? terrain,
    figure: ({ tile }) => ({ tile }),
  };
}

/** A scene in a look: lit, and turned so that its heading is at the top. */
export function drawGame(scene: Scene, look: Look, painter = textPainter(look)): Frame<Tile> {
  const { width: cols, height: rows } = scene.world;
  const palette = PALETTES[look];
  const isAllShown = scene.cells.every(({ visibility }) => visibility === 'visible');
  const lift = isAllShown ? GROUND_LIFT.allShown : GROUND_LIFT.inSight;

  function cellOf(x: number, row: number): Cell<Tile> {
    const seen = scene.cells[row * cols + x];
    if (!seen || seen.terrain.kind === 'nothing') return UNKNOWN;
    const at = { x, y: rows - 1 - row };
    const isVisible = seen.visibility === 'visible';
    const terrain = painter.terrain(seen, at);
    const ground =
      seen.isThreatened && terrain.kind !== 'wall' ? { ...terrain, ...THREAT_COLOURS } : terrain;
    const light = lightOf(seen, palette, lift);
    const mark = seen.isOnPath ? PATH : undefined;
    if (seen.tile.kind === seen.terrain.kind) return { tile: ground, light, mark };
    const glow = mixColours(light, WHITE, isVisible ? STANDING_LIFT : STANDING_LIFT / 3);
    return { ...painter.figure(seen, at), ground, light, glow, mark };
  }

  return rotateFrame(createFrame({ cols, rows }, cellOf), -QUARTER_TURNS[scene.heading]);
}
