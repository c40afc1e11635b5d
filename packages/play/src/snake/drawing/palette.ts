import type { AppleColour } from '@sprout-arcade/snake-core';
import type { Colour } from '@sprout-arcade/tile-renderer';

/** Apples, and the segments that grow from them. They stay apart in a terminal's 256 colours. */
export const FRUIT: Readonly<Record<AppleColour, Colour>> = {
  red: 0xe42e29,
  orange: 0xfb8b1e,
  yellow: 0xffd83b,
};

/** The snake's head, which no apple's colour is like. */
export const HEAD = 0x3f83e0;
/** Pupils and shadows. */
export const INK = 0x16231c;
/** Eyes and highlights. */
export const WHITE = 0xffffff;
