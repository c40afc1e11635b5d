import {
  CREATURES,
  TILES,
  type Position,
  type Scene,
  type SceneCell,
  type Tile,
} from '@sprout-arcade/byow-core';
import { drawGame, type Look, type TilePainter } from '@sprout-arcade/play/byow';
import type { Cell, Frame } from '@sprout-arcade/tile-renderer';
import { facesLeft, figureKey, offsetOf, type MapOptions } from './figures.js';
import { spriteOf } from './sprites.js';
import { pickVariant } from './tile-variants.js';
import { THREAT_IMAGE } from './tileset.js';
import { TILESETS } from './tilesets.js';

/** The sprite, offset and health gauge of whatever stands on a cell. */
function figureOn(scene: Scene, seen: SceneCell, at: Position, options: MapOptions): Cell<Tile> {
  const { tick = 0, portrait } = options;
  const { kind } = seen.tile;
  const player = ['avatar', 'partner'].indexOf(kind);
  const hero = scene.heroes[player];
  const creature = hero ? null : seen.creature;
  const key = creature ? figureKey('creature', creature.id) : figureKey('hero', player);
  const isExhaling = seen.visibility === 'visible' && (tick + (creature?.id ?? 0)) % 2 === 1;
  const health = creature ? creature.health / CREATURES[creature.kind].health : 1;
  return {
    tile:
      portrait && kind === 'avatar'
        ? { ...TILES.avatar, image: portrait }
        : spriteOf(kind, { facesLeft: facesLeft(scene, at, hero?.facing), isExhaling }),
    offset: offsetOf(options, key, at),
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
