import { cellAt, type Frame, type FrameSize } from './frame.js';
import type { Point } from './shape.js';
import type { Tile } from './tile.js';

/** The size of the surface drawn on, in device pixels or terminal cells. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** Where a frame lies on a viewport. All are whole numbers, so that edges stay crisp. */
export interface Camera extends Viewport {
  readonly cellSize: number;
  /** Where the frame's top left corner falls; negative when the frame has scrolled. */
  readonly origin: Point;
}

/** How a camera frames its subject. */
export interface CameraOptions {
  /** The cell to keep in the middle when the frame does not fit; the frame's middle by default. */
  readonly focus?: Point;
  /** Cells never shrink below this. The frame scrolls instead. */
  readonly minCellSize?: number;
  readonly maxCellSize?: number;
}

/** The cells from (left, top) up to, but not including, (right, bottom). */
export interface CellRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Shows a frame centred and as large as fits, or follows `focus` without leaving the frame. */
export function aimCamera(
  grid: FrameSize,
  viewport: Viewport,
  options: CameraOptions = {},
): Camera {
  const { focus, minCellSize = 1, maxCellSize = Infinity } = options;
  const { width, height } = viewport;
  const fitting = Math.min(width / grid.cols, height / grid.rows, maxCellSize);
  const cellSize = Math.max(Math.floor(fitting), Math.ceil(minCellSize));

  function start(cells: number, room: number, focused: number | undefined): number {
    const spare = room - cells * cellSize;
    if (spare >= 0 || focused === undefined) return Math.floor(spare / 2);
    return Math.max(spare, Math.min(0, Math.floor(room / 2 - (focused + 0.5) * cellSize)));
  }

  const origin = { x: start(grid.cols, width, focus?.x), y: start(grid.rows, height, focus?.y) };
  return { width, height, cellSize, origin };
}

/** The cells that a camera shows, wholly or in part. */
export function visibleCells(
  grid: FrameSize,
  { width, height, cellSize, origin }: Camera,
): CellRange {
  return {
    left: Math.max(0, Math.floor(-origin.x / cellSize)),
    top: Math.max(0, Math.floor(-origin.y / cellSize)),
    right: Math.min(grid.cols, Math.ceil((width - origin.x) / cellSize)),
    bottom: Math.min(grid.rows, Math.ceil((height - origin.y) / cellSize)),
  };
}

/** The cell and tile under a point of the viewport, or null where there is none. */
export function pickTile<T extends Tile>(
  frame: Frame<T>,
  camera: Camera,
  point: Point,
): (Point & { readonly tile: T }) | null {
  if (point.x < 0 || point.y < 0 || point.x >= camera.width || point.y >= camera.height)
    return null;
  const x = Math.floor((point.x - camera.origin.x) / camera.cellSize);
  const y = Math.floor((point.y - camera.origin.y) / camera.cellSize);
  const cell = cellAt(frame, { x, y });
  return cell ? { x, y, tile: cell.tile } : null;
}
