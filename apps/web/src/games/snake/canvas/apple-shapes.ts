import { FRUIT, INK, WHITE } from '@sprout-arcade/play/snake';
import type { AppleColour } from '@sprout-arcade/snake-core';
import type { Colour, Point, Shape } from '@sprout-arcade/tile-renderer';
import { edgeOf, LEAF, STALK } from './palette.js';
import { centreOf, createPen } from './pen.js';

/** The drawing below is enlarged until its leaf touches the ring. */
const FULL_SIZE = 1.12;

/** An apple with its stalk and leaf. At scale 1 it fills its cell. */
export function fruitShapes(cell: Point, colour: AppleColour, scale: number): Shape[] {
  const { oval, line } = createPen(centreOf(cell), { scale: scale * FULL_SIZE });
  const lobes = (paint: Colour, swell: number): Shape[] =>
    [-1, 1].map((side) =>
      oval(paint, [side * 0.09, 0.05], [0.2 + swell, 0.265 + swell], side * 0.045),
    );
  return [
    { ...oval(INK, [0, 0.31], [0.24, 0.07]), opacity: 0.2 },
    ...lobes(edgeOf(FRUIT[colour]), 0.028),
    ...lobes(FRUIT[colour], 0),
    { ...oval(WHITE, [-0.16, -0.04], [0.04, 0.09], 0.07), opacity: 0.7 },
    line(STALK, 0.05, [0, -0.16], [-0.005, -0.26], [-0.04, -0.34]),
    oval(edgeOf(LEAF), [0.125, -0.3], [0.13, 0.07], -0.07),
    oval(LEAF, [0.125, -0.3], [0.11, 0.05], -0.07),
  ];
}

/** A ring round an apple, of which the share `sweep` is left. */
export function ringShapes(cell: Point, colour: AppleColour, sweep: number): Shape[] {
  const ring = { type: 'arc', centre: centreOf(cell), radius: 0.47 } as const;
  return [
    { ...ring, width: 0.085, sweep: 1, colour: WHITE, opacity: 0.6 },
    { ...ring, width: 0.06, sweep, colour: FRUIT[colour] },
  ];
}
