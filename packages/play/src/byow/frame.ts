import { TILES, type Game, type Position, type Tile } from '@sprout-arcade/byow-core';
import {
  cellAt,
  createFrame,
  mixColours,
  type Colour,
  type Frame,
  type Point,
} from '@sprout-arcade/tile-renderer';
import { AVATAR, SEED } from './art/sprites.js';

const SEED_TILE: Tile = { ...TILES.seed, image: SEED };
const AVATAR_TILE: Tile = { ...TILES.avatar, image: AVATAR };

/** Cool and dim, yet enough to read the whole floor by. */
const DUSK = 0x7c82ad;
const EMBER = 0xf0bc88;
const FLAME = 0xfff4d6;

/** How far light carries, in cells. */
const LANTERN_REACH = 13;
const SEED_REACH = 3.5;
const SEED_STRENGTH = 0.7;

/** Where a cell of the world lies in its frame, whose rows run downwards. */
export function pointOf({ world }: Game, { x, y }: Position): Point {
  return { x, y: world.height - 1 - y };
}

/** From 1 at a light to 0 at the end of its reach, with no edge to be seen at either. */
function glow(source: Point, x: number, y: number, reach: number): number {
  const near = Math.max(0, 1 - Math.sqrt((source.x - x) ** 2 + (source.y - y) ** 2) / reach);
  return near * near * (3 - 2 * near);
}

function lightOf(strength: number): Colour {
  return strength < 0.6
    ? mixColours(DUSK, EMBER, strength / 0.6)
    : mixColours(EMBER, FLAME, (strength - 0.6) / 0.4);
}

/** Puts the avatar and the seeds on a world's scenery, and lights it from them. */
export function drawGame(game: Game, scenery: Frame<Tile>): Frame<Tile> {
  const avatar = pointOf(game, game.avatar);
  const seeds = game.pickups.map((pickup) => pointOf(game, pickup));

  return createFrame(scenery, (x, y) => {
    const cell = cellAt(scenery, { x, y }) ?? { tile: TILES.nothing };
    if (cell.tile.kind === 'nothing') return cell;
    const isHere = (point: Point): boolean => point.x === x && point.y === y;
    if (isHere(avatar)) return { tile: AVATAR_TILE, ground: cell.tile, light: FLAME };
    if (seeds.some(isHere)) return { tile: SEED_TILE, ground: cell.tile, light: FLAME };
    const strength = seeds.reduce(
      (most, seed) => Math.max(most, SEED_STRENGTH * glow(seed, x, y, SEED_REACH)),
      glow(avatar, x, y, LANTERN_REACH),
    );
    return { ...cell, light: lightOf(strength) };
  });
}
