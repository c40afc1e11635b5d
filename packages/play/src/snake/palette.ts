import type { AppleColour } from '@sprout-arcade/snake-core';
import { mixColours, type Colour } from '@sprout-arcade/tile-renderer';

/** Apples, and the segments that grow from them. They stay apart in a terminal's 256 colours. */
export const FRUIT: Readonly<Record<AppleColour, Colour>> = {
  red: 0xe42e29,
  orange: 0xfb8b1e,
  yellow: 0xffd83b,
};

export const LEAF = 0x3c9a3f;
export const STALK = 0x6b4423;
export const HEAD = 0x3f83e0;
export const ROUTE = 0x2456c4;
export const CYCLE = { light: 0x5c9440, dark: 0x7fb08a } as const;
export const INK = 0x16231c;
export const WHITE = 0xffffff;

/** The darker edge that sets a colour off from the lawn. */
export function edgeOf(colour: Colour): Colour {
  return mixColours(colour, 0x2a1008, 0.5);
}
