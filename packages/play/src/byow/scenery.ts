import { terrainAt, TILES, type Position, type Tile, type World } from '@sprout-arcade/byow-core';
import { createFrame, type Cell, type Frame, type TileImage } from '@sprout-arcade/tile-renderer';
import { FLOORS, shade } from './art/floors.js';
import { PILLAR, WALL_ENDS, WALLS } from './art/walls.js';

/** A choice that is fixed for a cell, and shows no pattern from one cell to the next. */
function variantAt(images: readonly TileImage[], { x, y }: Position): TileImage | undefined {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return images[(Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 16) % images.length];
}

function dress(world: World, at: Position): Cell<Tile> {
  const tile = terrainAt(world, at);
  const isWall = (dx: number, dy: number): boolean =>
    terrainAt(world, { x: at.x + dx, y: at.y + dy }).kind === 'wall';

  if (tile.kind === 'wall') {
    const { north, west, east, south } = WALL_ENDS;
    const ends =
      (isWall(0, 1) ? 0 : north) |
      (isWall(-1, 0) ? 0 : west) |
      (isWall(1, 0) ? 0 : east) |
      (isWall(0, -1) ? 0 : south);
    if (ends !== (north | west | east | south)) {
      return { tile: { ...tile, image: variantAt(WALLS[ends] ?? [], at) } };
    }
    return { tile: { ...tile, image: PILLAR }, ground: dress(world, { ...at, x: at.x - 1 }).tile };
  }

  if (!(tile.kind in FLOORS)) return { tile: TILES.nothing };
  const image = variantAt(FLOORS[tile.kind as keyof typeof FLOORS], at);
  return { tile: { ...tile, image: image && isWall(0, 1) ? shade(image) : image } };
}

/** A world's terrain in pictures, unlit and empty. It lasts as long as the world does. */
export function drawScenery(world: World): Frame<Tile> {
  const { width: cols, height: rows } = world;
  return createFrame({ cols, rows }, (x, row) => dress(world, { x, y: rows - 1 - row }));
}
