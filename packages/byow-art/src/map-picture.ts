import {
  CREATURES,
  TILES,
  type Position,
  type Scene,
  type SceneCell,
  type Tile,
} from '@sprout-arcade/byow-core';
import {
  drawGame,
  pointOf,
  QUARTER_TURNS,
  type Look,
  type TilePainter,
} from '@sprout-arcade/play/byow';
import type { Cell, Frame, TileImage } from '@sprout-arcade/tile-renderer';
import { spriteOf } from './sprites.js';
import { pickVariant } from './tile-variants.js';
import { THREAT_IMAGE } from './tileset.js';
import { TILESETS } from './tilesets.js';

/** What a picture of the map shows besides the scene. */
interface MapOptions {
  /** Where figures are while they slide between cells, by `figureKey`. */
  readonly places?: ReadonlyMap<string, Position>;
  /** Counts up about twice a second, for breathing and ripples. */
  readonly tick?: number;
  /** The first player's own picture. */
  readonly portrait?: TileImage | null;
}

/** Names a player, by index, or a creature, by id, from one scene to the next. */
export function figureKey(sort: 'hero' | 'creature', id: number): string {
  return `${sort} ${id}`;
}

/** The sprite, offset and health gauge of whatever stands on a cell. */
function figureOn(scene: Scene, seen: SceneCell, at: Position, options: MapOptions): Cell<Tile> {
  const { places, tick = 0, portrait } = options;
  const { kind } = seen.tile;
  const player = ['avatar', 'partner'].indexOf(kind);
  const hero = scene.heroes[player];
  const creature = hero ? null : seen.creature;
  const place = places?.get(
    creature ? figureKey('creature', creature.id) : figureKey('hero', player),
  );
  const facesLeft = hero
    ? ((QUARTER_TURNS[hero.facing] - QUARTER_TURNS[scene.heading]) & 3) === 3
    : pointOf(scene, scene.focus).x < pointOf(scene, at).x;
  const isExhaling = seen.visibility === 'visible' && (tick + (creature?.id ?? 0)) % 2 === 1;
  const health = creature ? creature.health / CREATURES[creature.kind].health : 1;
  return {
    tile:
      portrait && kind === 'avatar'
        ? { ...TILES.avatar, image: portrait }
        : spriteOf(kind, { facesLeft, isExhaling }),
    offset: place && { x: place.x - at.x, y: at.y - place.y },
    gauge: health < 1 ? health : undefined,
  };
}

/** A scene in pixel art, lit and turned as `drawGame` does it. */
export function drawMap(scene: Scene, look: Look, options: MapOptions = {}): Frame<Tile> {
  const painter: TilePainter = {
    terrain({ terrain, visibility, isThreatened }, at) {
      const tick = visibility === 'visible' ? (options.tick ?? 0) : 0;
      const tile = pickVariant(TILESETS[look], terrain, at, tick);
      return isThreatened && tile.kind !== 'wall' ? { ...tile, image: THREAT_IMAGE } : tile;
    },
    figure: (cell, at) => figureOn(scene, cell, at, options),
  };
  return drawGame(scene, look, painter);
}
