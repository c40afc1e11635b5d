import { addLights, type Colour } from '@sprout-arcade/tile-renderer';
import { lightFrom, type LightSource } from '../light.js';
import { cellOf, isOpen, isWithin, OPEN, positionOf, SOLID, type Grid } from '../map/grid.js';
import { flood, MOST_STEPS, pathBack } from '../map/search.js';
import { cellsInSight, SIGHT_RADIUS } from '../map/sight.js';
import type { Position, Size } from '../world.js';

/** Anyone's grid. Whether y grows up or down makes no difference. */
export interface TileMap extends Size {
  /** Whether a cell can be walked on and seen through. It is asked only about the map's cells. */
  readonly isOpen: (x: number, y: number) => boolean;
}

const LONGEST_SIDE = 1000;

/** Sight and search check no bounds, so they work on a copy of the map inside a ring of wall. */
function walledGrid(map: TileMap): Grid {
  for (const side of ['width', 'height'] as const) {
    if (!Number.isInteger(map[side]) || map[side] < 1 || map[side] > LONGEST_SIDE) {
      throw new RangeError(
        `${side} must be a whole number from 1 to ${LONGEST_SIDE}, not ${map[side]}`,
      );
    }
  }
  const size = { width: map.width + 2, height: map.height + 2 };
  const cells = new Uint8Array(size.width * size.height).fill(SOLID);
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      if (map.isOpen(x, y)) cells[cellOf(size, { x: x + 1, y: y + 1 })] = OPEN;
    }
  }
  return { ...size, cells };
}

function ontoGrid(map: TileMap, { x, y }: Position): Position {
  if (isWithin(map, { x, y })) return { x: x + 1, y: y + 1 };
  throw new RangeError(`(${x}, ${y}) is not a cell of a ${map.width}×${map.height} map`);
}

function ontoMap({ x, y }: Position): Position {
  return { x: x - 1, y: y - 1 };
}

function inSight(map: TileMap, grid: Grid, from: Position, radius: number): Position[] {
  if (!(radius >= 0)) throw new RangeError(`radius must be 0 or more, not ${radius}`);
  return [...new Set(cellsInSight(grid, ontoGrid(map, from), radius))]
    .map((cell) => ontoMap(positionOf(grid, cell)))
    .filter((position) => isWithin(map, position));
}

/** The cells seen from one, walls included. Of two open cells, each sees the other or neither does. */
export function visibleFrom(map: TileMap, from: Position, radius = SIGHT_RADIUS): Position[] {
  return inSight(map, walledGrid(map), from, radius);
}

/** The light on each cell, as `[x][y]` of 0xrrggbb. It fades with distance, and stops at walls. */
export function lightMap(map: TileMap, sources: readonly LightSource[]): Colour[][] {
  const grid = walledGrid(map);
  const light = Array.from({ length: map.width }, () => new Array<Colour>(map.height).fill(0));
  for (const source of sources) {
    for (const cell of inSight(map, grid, source, source.radius)) {
      const column = light[cell.x] ?? [];
      column[cell.y] = addLights(column[cell.y] ?? 0, lightFrom(source, cell));
    }
  }
  return light;
}

/** A shortest path by steps along rows and columns, with both ends, or null if there is none. */
export function shortestPath(map: TileMap, from: Position, to: Position): Position[] | null {
  const grid = walledGrid(map);
  const [start, end] = [ontoGrid(map, from), ontoGrid(map, to)];
  if (!isOpen(grid, start) || !isOpen(grid, end)) return null;

  const goal = cellOf(grid, start);
  const found = flood(grid, end, { isGoal: (cell) => cell === goal });
  if (found.goal !== null) return pathBack(grid, found, goal).map(ontoMap);
  if (found.marks.includes(MOST_STEPS + 1)) {
    throw new RangeError(`the search gave up after ${MOST_STEPS} steps`);
  }
  return null;
}
