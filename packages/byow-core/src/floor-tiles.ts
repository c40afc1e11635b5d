import type { State } from './state.js';
import { terrainOf, TILES, type Tile } from './tiles.js';
import type { Position } from './world.js';

/** The whole floor and all that stands on it, seen or not, as `[x][y]` with (0, 0) at the bottom left. */
export function tilesOf({ world, things, creatures, heroes }: State): Tile[][] {
  const rows = world.rows.toReversed();
  const columns: Tile[][] = [];
  for (let x = 0; x < world.width; x++) {
    columns.push(rows.map((row) => terrainOf(row.charCodeAt(x)) ?? TILES.nothing));
  }

  function place({ x, y }: Position, tile: Tile): void {
    const column = columns[x];
    if (column) column[y] = tile;
  }

  for (const thing of things) place(thing, TILES[thing.kind]);
  for (const creature of creatures) place(creature, TILES[creature.kind]);
  heroes.forEach((hero, index) => place(hero, index === 0 ? TILES.avatar : TILES.partner));
  return columns;
}

/** Tiles as text, one line a row, top row first. */
export function worldToText(tiles: readonly (readonly Pick<Tile, 'character'>[])[]): string {
  const line = (y: number): string => tiles.map((column) => column[y]?.character).join('');
  return (tiles[0] ?? [])
    .map((_, y) => line(y))
    .reverse()
    .join('\n');
}
