import type { Colour } from './colour.js';

/** A position, with y growing downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * Smooth drawing on top of the tiles, for what moves between cells. Lengths are in cells, so the
 * middle of the top left cell is (0.5, 0.5). Back ends that can only draw characters leave it out.
 */
export type Shape = Line | Oval | Arc;

interface Painted {
  readonly colour: Colour;
  /** From 0 to 1; solid by default. */
  readonly opacity?: number;
}

/** A line through some points, with round ends and corners. */
export interface Line extends Painted {
  readonly type: 'line';
  readonly points: readonly Point[];
  readonly width: number;
}

/** A filled ellipse. */
export interface Oval extends Painted {
  readonly type: 'oval';
  readonly centre: Point;
  readonly radiusX: number;
  readonly radiusY: number;
  /** Clockwise, in whole turns. */
  readonly rotation?: number;
}

/** Part of a ring, clockwise from twelve o'clock. */
export interface Arc extends Painted {
  readonly type: 'arc';
  readonly centre: Point;
  readonly radius: number;
  readonly width: number;
  /** How much of the ring is drawn, from 0 to 1. */
  readonly sweep: number;
}
