import type { Cell, Frame, FrameSize } from './frame.js';
import type { Point, Shape } from './shape.js';
import type { Tile } from './tile.js';

/**
 * Where a cell of a grid lies once the grid has turned clockwise by some quarter turns. To go back,
 * pass the turned grid and the negative.
 */
export function rotatePoint(
  { cols, rows }: FrameSize,
  { x, y }: Point,
  quarterTurns: number,
): Point {
  switch (quarterTurns & 3) {
    case 1:
      return { x: rows - 1 - y, y: x };
    case 2:
      return { x: cols - 1 - x, y: rows - 1 - y };
    case 3:
      return { x: y, y: cols - 1 - x };
    default:
      return { x, y };
  }
}

/** A grid of one cell turns about that cell, as a direction does. */
const PIVOT: FrameSize = { cols: 1, rows: 1 };

function rotateShape({ cols, rows }: FrameSize, shape: Shape, quarterTurns: number): Shape {
  // Shapes are placed by the lines between cells, of which there is one more each way.
  const lines = { cols: cols + 1, rows: rows + 1 };
  const turn = (point: Point): Point => rotatePoint(lines, point, quarterTurns);
  if (shape.type === 'line') return { ...shape, points: shape.points.map(turn) };
  if (shape.type === 'arc') return { ...shape, centre: turn(shape.centre) };
  const rotation = (shape.rotation ?? 0) + quarterTurns / 4;
  return { ...shape, centre: turn(shape.centre), rotation };
}

/** A frame turned clockwise by some quarter turns. Its cells move, and their images stay upright. */
export function rotateFrame<T extends Tile>(frame: Frame<T>, quarterTurns: number): Frame<T> {
  if ((quarterTurns & 3) === 0) return frame;
  const [cols, rows] = quarterTurns & 1 ? [frame.rows, frame.cols] : [frame.cols, frame.rows];
  const cells: Cell<T>[] = frame.cells.slice();
  frame.cells.forEach((cell, index) => {
    const from = { x: index % frame.cols, y: Math.floor(index / frame.cols) };
    const { x, y } = rotatePoint(frame, from, quarterTurns);
    const offset = cell.offset && rotatePoint(PIVOT, cell.offset, quarterTurns);
    cells[y * cols + x] = offset ? { ...cell, offset } : cell;
  });
  const shapes = frame.shapes.map((shape) => rotateShape(frame, shape, quarterTurns));
  return { cols, rows, cells, shapes };
}
