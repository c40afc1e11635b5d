import { borderCells, flood } from '../flood.js';
import { GRID, outlineCells, type Outline } from '../outline.js';
import { squaredDistances } from './distance-transform.js';

/** A point on a silhouette's edge, and its distance from the centre. */
interface EdgePoint {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** An outline with its holes filled, ready for collisions. It is 1 wide, and centred on (0, 0). */
export interface Silhouette {
  /** The whole edge, furthest from the centre first. */
  readonly edge: readonly EdgePoint[];
  /** A few of those points, evenly spread and in the same order. */
  readonly probes: readonly EdgePoint[];
  /** The distance from the centre to the furthest point. */
  readonly reach: number;
  readonly area: number;
  /** The distance to the edge from each corner of the padded grid. It is negative inside. */
  readonly field: Float32Array;
}

/** Blank cells round the grid, so that the field has a slope on every side of the ink. */
const PAD = 4;
const SIDE = GRID + 2 * PAD + 1;
const MIDDLE = (SIDE - 1) / 2;
const PROBE_SPACING = 4 / GRID;

const squared = (x: number, y: number): number => x * x + y * y;

/** Joins separate parts to their common centre, so that no other symbol can come between them. */
function joinParts(cells: Uint8Array): Uint8Array {
  const inked = [...cells.keys()].filter((cell) => cells[cell]);
  const part = flood(GRID, GRID, inked.slice(0, 1), (cell) => cells[cell] === 1);
  if (inked.every((cell) => part[cell])) return cells;

  const points = inked.map((cell) => ({ x: cell % GRID, y: Math.floor(cell / GRID) }));
  const centreX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const centreY = points.reduce((sum, { y }) => sum + y, 0) / points.length;
  for (const { x, y } of points) {
    for (let way = 0; way < 1; way += 1 / (2 * GRID)) {
      cells[Math.round(y + (centreY - y) * way) * GRID + Math.round(x + (centreX - x) * way)] = 1;
    }
  }
  return cells;
}

/** Prepares an outline for packing. It takes a few milliseconds, so keep the result. */
export function silhouetteOf(outline: Outline): Silhouette {
  const cells = joinParts(outlineCells(outline));
  const outside = flood(GRID, GRID, borderCells(GRID, GRID), (cell) => !cells[cell]);
  const solid = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < GRID && y < GRID && !outside[y * GRID + x] ? 1 : 0;

  const corners = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [column, row] = [(at % SIDE) - PAD, Math.floor(at / SIDE) - PAD];
    const [x, y] = [column / GRID - 0.5, row / GRID - 0.5];
    const touching =
      solid(column - 1, row - 1) +
      solid(column, row - 1) +
      solid(column - 1, row) +
      solid(column, row);
    return { x, y, touching };
  });
  const isOnEdge = ({ touching }: { touching: number }): boolean => touching > 0 && touching < 4;
  const edge = corners
    .filter(isOnEdge)
    .map(({ x, y }) => ({ x, y, radius: Math.sqrt(squared(x, y)) }))
    .sort((a, b) => b.radius - a.radius);

  const field = Float32Array.from(squaredDistances(corners.map(isOnEdge), SIDE), (cells, at) => {
    const distance = Math.sqrt(cells) / GRID;
    return corners[at]?.touching === 4 ? -distance : distance;
  });

  const probes: EdgePoint[] = [];
  for (const point of edge) {
    if (probes.every(({ x, y }) => squared(point.x - x, point.y - y) >= PROBE_SPACING ** 2)) {
      probes.push(point);
    }
  }
  const area = 1 - outside.reduce((sum, cell) => sum + cell, 0) / outside.length;
  return { edge, probes, reach: edge[0]?.radius ?? 0, area, field };
}

/** The distance from a point to the edge, negative inside. Beyond the grid it errs on the low side. */
export function distanceTo({ field }: Silhouette, x: number, y: number): number {
  const column = x * GRID + MIDDLE;
  const row = y * GRID + MIDDLE;
  const u = Math.min(Math.max(column, 0), SIDE - 1.001);
  const v = Math.min(Math.max(row, 0), SIDE - 1.001);
  const across = u - (u | 0);
  const down = v - (v | 0);
  const at = (v | 0) * SIDE + (u | 0);
  const upper = (field[at] ?? 0) * (1 - across) + (field[at + 1] ?? 0) * across;
  const lower = (field[at + SIDE] ?? 0) * (1 - across) + (field[at + SIDE + 1] ?? 0) * across;
  const distance = upper * (1 - down) + lower * down;
  if (u === column && v === row) return distance;
  return Math.sqrt(distance * distance + squared(column - u, row - v) / (GRID * GRID));
}
