import { findOutdoors, floorOf } from './outdoors.js';
import { groundOf, groupsOf, isInSquare, neighboursOf, placeOf, type World } from './world.js';

/** A room, by the box that holds it. */
export interface Room {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly isRectangle: boolean;
}

/**
 * What a world's ground is. Indoor ground in a square of four is a room's, and the rest is a
 * hallway's, so a hallway is one tile wide by definition.
 */
export interface Layout {
  readonly floor: readonly string[];
  readonly indoors: ReadonlySet<number>;
  readonly hallwayCells: ReadonlySet<number>;
  readonly rooms: readonly Room[];
  /** One that branches counts as two. */
  readonly hallwayCount: number;
  readonly hasTurn: boolean;
}

function roomOf(world: World, cells: readonly number[]): Room {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  const places = cells.map((cell) => placeOf(world, cell));
  for (const { line, column } of places) {
    [left, right] = [Math.min(left, column), Math.max(right, column)];
    [top, bottom] = [Math.min(top, line), Math.max(bottom, line)];
  }
  const [width, height] = [right - left + 1, bottom - top + 1];
  // Only the rim counts, since a rectangular room may have pillars.
  const rim = places.filter(
    ({ line, column }) => line === top || line === bottom || column === left || column === right,
  );
  return { left, top, width, height, isRectangle: rim.length === 2 * (width + height) - 4 };
}

/** The ground beside a cell. */
export function exitsOf(world: World, cell: number): number[] {
  return neighboursOf(world, cell).filter((next) => world.kinds[next] === 'ground');
}

/** Finds a world's rooms and hallways. */
export function layoutOf(world: World): Layout {
  const floor = floorOf(world);
  const outdoors = findOutdoors(world, floor);
  const indoors = new Set(groundOf(world).filter((cell) => !outdoors.has(cell)));
  const hallwayCells = new Set(
    [...indoors].filter((cell) => !isInSquare(world, cell, (each) => indoors.has(each))),
  );
  const roomCells = [...indoors].filter((cell) => !hallwayCells.has(cell));

  const exitCount = (cell: number): number => exitsOf(world, cell).length;
  const hallways = groupsOf(world, hallwayCells).filter((cells) =>
    cells.some((cell) => exitCount(cell) > 1),
  );
  const branching = hallways.filter((cells) => cells.some((cell) => exitCount(cell) > 2));
  const turns = (cell: number): boolean =>
    new Set(exitsOf(world, cell).map((next) => Math.abs(next - cell))).size > 1;
  return {
    floor,
    indoors,
    hallwayCells,
    rooms: groupsOf(world, roomCells).map((cells) => roomOf(world, cells)),
    hallwayCount: hallways.length + branching.length,
    hasTurn: [...hallwayCells].some(turns),
  };
}
