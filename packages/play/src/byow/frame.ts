import {
  CREATURES,
  TILES,
  type Position,
  type Scene,
  type SceneCell,
  type Tile,
} from '@sprout-arcade/byow-core';
import {
  addLights,
  createFrame,
  mixColours,
  rotateFrame,
  type Cell,
  type Colour,
  type Frame,
  type TileImage,
} from '@sprout-arcade/tile-renderer';
import { spriteOf } from './art/sprites.js';
import { THREAT } from './art/terrain.js';
import { pointOf, QUARTERS } from './bearings.js';
import { dress, type Scenery } from './dress.js';
import type { Look } from './looks.js';
import { figureKey, type Motion } from './motion.js';
import { SCENERY } from './scenery.js';

/** What a front end with pictures may add to a frame. */
export interface Flourishes {
  readonly motion?: Motion;
  /** Counts up about twice a second, for breathing and ripples. */
  readonly beat?: number;
  /** The first player's own picture. */
  readonly portrait?: TileImage | null;
}

const UNKNOWN: Cell<Tile> = { tile: TILES.nothing, light: 0 };
const WHITE = 0xffffff;
const PATH = 0xff7a4d;
/** How much of the dark is lifted from whatever stands in sight, so that it can always be told. */
const STANDING_LIFT = 0.6;
/** How much of the dark is lifted from the ground: a little in sight, and more when all is shown. */
const GROUND_LIFT = { inSight: 0.08, allShown: 0.3 };
/** The share by which lamps are made brighter than the rules have them, to light a picture well. */
const EXPOSURE = 0.6;

function lightOf(
  { visibility, light, isThreatened }: SceneCell,
  scenery: Scenery,
  lift: number,
): Colour {
  if (isThreatened) return WHITE;
  if (visibility === 'remembered') return scenery.memory;
  const lamplight = addLights(light, mixColours(0, light, EXPOSURE));
  // Where lamps are strong they drive out the ambient light, which would wash out their colour.
  const strength = Math.max(light >> 16, (light >> 8) & 255, light & 255) / 255;
  return addLights(
    mixColours(mixColours(scenery.ambient, WHITE, lift), 0, strength / 2),
    lamplight,
  );
}

/** The tile, slide and gauge of whatever stands on a cell. */
function figureOn(scene: Scene, seen: SceneCell, at: Position, extras: Flourishes): Cell<Tile> {
  const { motion, beat = 0, portrait } = extras;
  const { kind } = seen.tile;
  const player = ['avatar', 'partner'].indexOf(kind);
  const hero = scene.heroes[player];
  const creature = hero ? null : seen.creature;
  const place = motion?.places.get(
    creature ? figureKey('creature', creature.id) : figureKey('hero', player),
  );
  const facesLeft = hero
    ? ((QUARTERS[hero.facing] - QUARTERS[scene.heading]) & 3) === 3
    : pointOf(scene, scene.focus).x < pointOf(scene, at).x;
  const isSettled = seen.visibility === 'visible' && (beat + (creature?.id ?? 0)) % 2 === 1;
  const health = creature ? creature.health / CREATURES[creature.kind].health : 1;
  return {
    tile:
      portrait && kind === 'avatar'
        ? { ...TILES.avatar, image: portrait }
        : spriteOf(kind, { facesLeft, isSettled }),
    offset: place && { x: place.x - at.x, y: at.y - place.y },
    gauge: health < 1 ? health : undefined,
  };
}

/** A scene in a look: lit, and turned so that its heading is at the top. */
export function drawGame(scene: Scene, look: Look, extras: Flourishes = {}): Frame<Tile> {
  const { width: cols, height: rows } = scene.world;
  const scenery = SCENERY[look];
  const isAllShown = scene.cells.every(({ visibility }) => visibility === 'visible');
  const lift = isAllShown ? GROUND_LIFT.allShown : GROUND_LIFT.inSight;

  function cellOf(x: number, row: number): Cell<Tile> {
    const seen = scene.cells[row * cols + x];
    if (!seen || seen.terrain.kind === 'nothing') return UNKNOWN;
    const at = { x, y: rows - 1 - row };
    const isVisible = seen.visibility === 'visible';
    const terrain = dress(scenery, seen.terrain, at, isVisible ? (extras.beat ?? 0) : 0);
    const ground = seen.isThreatened && !terrain.side ? { ...terrain, ...THREAT } : terrain;
    const light = lightOf(seen, scenery, lift);
    const mark = seen.isOnPath ? PATH : undefined;
    if (seen.tile.kind === seen.terrain.kind) return { tile: ground, light, mark };
    const glow = mixColours(light, WHITE, isVisible ? STANDING_LIFT : STANDING_LIFT / 3);
    return { ...figureOn(scene, seen, at, extras), ground, light, glow, mark };
  }

  return rotateFrame(createFrame({ cols, rows }, cellOf), -QUARTERS[scene.heading]);
}
