import type { Direction, Position, Scene } from '@sprout-arcade/byow-core';
import { rotatePoint, type FrameSize, type Point } from '@sprout-arcade/tile-renderer';

/** A floor's size and the heading at the top, which together map world cells to screen cells. */
type Orientation = Pick<Scene, 'world' | 'heading'>;

/** Each direction in quarter turns, clockwise from north. */
export const QUARTER_TURNS: Readonly<Record<Direction, number>> = {
  north: 0,
  east: 1,
  south: 2,
  west: 3,
};

/** The frame cell that shows a world position. The frame is turned so that the heading is at the top. */
export function pointOf({ world, heading }: Orientation, { x, y }: Position): Point {
  const grid = { cols: world.width, rows: world.height };
  return rotatePoint(grid, { x, y: world.height - 1 - y }, -QUARTER_TURNS[heading]);
}

/** The columns and rows of a floor's frame, which are exchanged when east or west is at the top. */
export function gridOf({ world: { width, height }, heading }: Orientation): FrameSize {
  return QUARTER_TURNS[heading] % 2 ? { cols: height, rows: width } : { cols: width, rows: height };
}

/** The place in the world that a point of its frame shows. */
export function positionOf(orientation: Orientation, point: Point): Position {
  const { x, y } = rotatePoint(gridOf(orientation), point, QUARTER_TURNS[orientation.heading]);
  return { x, y: orientation.world.height - 1 - y };
}

const SCREEN_STEPS: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** The place that is next to another on the screen, with north for up. Null beyond the floor's edge. */
export function stepOnScreen(
  orientation: Orientation,
  from: Position,
  way: Direction,
): Position | null {
  const { cols, rows } = gridOf(orientation);
  const point = pointOf(orientation, from);
  const [x, y] = [point.x + SCREEN_STEPS[way].x, point.y + SCREEN_STEPS[way].y];
  return x >= 0 && x < cols && y >= 0 && y < rows ? positionOf(orientation, { x, y }) : null;
}
