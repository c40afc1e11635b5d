import type { Position } from '../world.js';

/** The points of the compass, clockwise. North is up the map. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;

/** A way to walk or face. */
export type Direction = (typeof DIRECTIONS)[number];

const STEPS: Readonly<Record<Direction, Position>> = {
  north: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
};

/** The cell next to a position. */
export function stepFrom({ x, y }: Position, direction: Direction): Position {
  const step = STEPS[direction];
  return { x: x + step.x, y: y + step.y };
}

/** A direction after some quarter turns clockwise, from 0 to 3. */
export function turnRight(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4] ?? direction;
}

/** The way from one cell to another in its row or column, or null if it is in neither. */
export function directionTo(from: Position, to: Position): Direction | null {
  if (from.x === to.x && from.y !== to.y) return to.y > from.y ? 'north' : 'south';
  if (from.y === to.y && from.x !== to.x) return to.x > from.x ? 'east' : 'west';
  return null;
}

/** The steps between two cells, were nothing in the way. */
export function stepsBetween(a: Position, b: Position): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The first of the items that are fewest steps from a position, walls aside. */
export function nearestTo<T extends Position>(from: Position, items: readonly T[]): T | undefined {
  let nearest: T | undefined;
  for (const item of items) {
    if (!nearest || stepsBetween(from, item) < stepsBetween(from, nearest)) nearest = item;
  }
  return nearest;
}

/** The direction that leads most nearly from one cell to another, or null if they are one. */
export function bearingOf(from: Position, to: Position): Direction | null {
  const isAcross = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  return directionTo(from, isAcross ? { x: to.x, y: from.y } : { x: from.x, y: to.y });
}

/** Whether a cell lies within a radius of another. The circle is the one that sight uses. */
export function isInRadius(a: Position, b: Position, radius: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= radius * radius + radius;
}
