import type { Direction, Position, Scene } from '@sprout-arcade/byow-core';
import { rotatePoint, type FrameSize, type Point } from '@sprout-arcade/tile-renderer';

/** All that fixes how a floor lies on the screen. */
type Bearings = Pick<Scene, 'world' | 'heading'>;

/** Each direction in quarter turns, clockwise from north. */
export const QUARTERS: Readonly<Record<Direction, number>> = {
  north: 0,
  east: 1,
  south: 2,
  west: 3,
};

/** Where a place in the world lies in its frame, whose rows run down from the heading. */
export function pointOf({ world, heading }: Bearings, { x, y }: Position): Point {
  const grid = { cols: world.width, rows: world.height };
  return rotatePoint(grid, { x, y: world.height - 1 - y }, -QUARTERS[heading]);
}

/** The columns and rows of a floor's frame, which are exchanged when east or west is at the top. */
export function gridOf({ world: { width, height }, heading }: Bearings): FrameSize {
  return QUARTERS[heading] % 2 ? { cols: height, rows: width } : { cols: width, rows: height };
}

/** The place in the world that a point of its frame shows. */
export function positionOf(bearings: Bearings, point: Point): Position {
  const { x, y } = rotatePoint(gridOf(bearings), point, QUARTERS[bearings.heading]);
  return { x, y: bearings.world.height - 1 - y };
}

const SCREEN_STEPS: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** The place that is next to another on the screen, with north for up. Null beyond the floor's edge. */
export function stepOnScreen(bearings: Bearings, from: Position, way: Direction): Position | null {
  const { cols, rows } = gridOf(bearings);
  const point = pointOf(bearings, from);
  const [x, y] = [point.x + SCREEN_STEPS[way].x, point.y + SCREEN_STEPS[way].y];
  return x >= 0 && x < cols && y >= 0 && y < rows ? positionOf(bearings, { x, y }) : null;
}
