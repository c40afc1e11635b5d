import type { AppleColour } from '@sprout-arcade/snake-core';
import { mixColours, type Colour } from '@sprout-arcade/tile-renderer';

/** Apples, and the segments that grow from them. They stay apart in a terminal's 256 colours. */
export const FRUIT: Readonly<Record<AppleColour, Colour>> = {
  red: 0xe42e29,
  orange: 0xfb8b1e,
  yellow: 0xffd83b,
};

/** An apple's leaf. */
export const LEAF = 0x3c9a3f;
/** An apple's stalk. */
export const STALK = 0x6b4423;
/** The snake's head, which no apple's colour is like. */
export const HEAD = 0x3f83e0;
/** The autopilot's way to the apple. */
export const ROUTE = 0x2456c4;
/** The autopilot's cycle, on each theme's lawn. */
export const CYCLE = { light: 0x5c9440, dark: 0x7fb08a } as const;
/** Pupils and shadows. */
export const INK = 0x16231c;
/** Eyes and highlights. */
export const WHITE = 0xffffff;

/** The darker edge that sets a colour off from the lawn. */
export function edgeOf(colour: Colour): Colour {
  return mixColours(colour, 0x2a1008, 0.5);
}
