import { TILES, type Direction, type Position, type Size } from '@sprout-arcade/byow-core';
import {
  addLights,
  createFrame,
  mixColours,
  rotateFrame,
  type Cell,
  type Colour,
  type Frame,
  type Tile,
} from '@sprout-arcade/tile-renderer';
import { QUARTER_TURNS } from '../control/orientation.js';
import type { Look } from '../storage/look-settings.js';
import { PALETTES } from './palettes.js';

/** What a cell of either mode's scene says of its light. */
interface LitCell {
  readonly visibility: 'unknown' | 'remembered' | 'visible';
  readonly terrain: Tile;
  readonly light: Colour;
}

/** What the scenes of both modes have in common. */
interface Floor<C extends LitCell> {
  readonly world: Size;
  readonly heading: Direction;
  readonly cells: readonly C[];
}

/** The light on whatever must be seen at once, such as a warning. */
export const FULL_LIGHT = 0xffffff;

const UNKNOWN = { tile: TILES.nothing, light: 0 };
/** The share of white mixed into the light on a figure in sight, so that it is always recognisable. */
const STANDING_LIFT = 0.6;
/** The share of white mixed into the ambient light: a little, or more when the whole floor is shown. */
const GROUND_LIFT = { inSight: 0.08, allShown: 0.3 };
/** The share by which lamps are made brighter than the rules have them, to light a picture well. */
const EXPOSURE = 0.6;

function withLamplight(ambient: Colour, light: Colour): Colour {
  const lamplight = addLights(light, mixColours(0, light, EXPOSURE));
  // Where lamps are strong they drive out the ambient light, which would wash out their colour.
  const strength = Math.max(light >> 16, (light >> 8) & 255, light & 255) / 255;
  return addLights(mixColours(ambient, 0, strength / 2), lamplight);
}

/** The light on what stands on a cell, from the light on its ground. */
export function glowOn({ visibility }: LitCell, light: Colour): Colour {
  return mixColours(
    light,
    FULL_LIGHT,
    visibility === 'visible' ? STANDING_LIFT : STANDING_LIFT / 3,
  );
}

/** A floor turned so that its heading is at the top. `draw` is given each known cell, and the light on it. */
export function drawFloor<C extends LitCell, T extends Tile>(
  { world, heading, cells }: Floor<C>,
  look: Look,
  draw: (cell: C, at: Position, light: Colour) => Cell<T>,
): Frame<T | typeof TILES.nothing> {
  const { width: cols, height: rows } = world;
  const { ambient, memory } = PALETTES[look];
  const isAllShown = cells.every(({ visibility }) => visibility === 'visible');
  const lifted = mixColours(ambient, FULL_LIGHT, GROUND_LIFT[isAllShown ? 'allShown' : 'inSight']);

  function lightOn({ visibility, light }: C): Colour {
    if (visibility === 'remembered') return memory;
    return light === 0 ? lifted : withLamplight(lifted, light);
  }

  const frame = createFrame<T | typeof TILES.nothing>({ cols, rows }, (x, row) => {
    const seen = cells[row * cols + x];
    if (!seen || seen.terrain.kind === 'nothing') return UNKNOWN;
    return draw(seen, { x, y: rows - 1 - row }, lightOn(seen));
  });
  return rotateFrame(frame, -QUARTER_TURNS[heading]);
}
