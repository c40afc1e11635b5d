import { mixColours, type Colour } from '@sprout-arcade/tile-renderer';

/** An apple's leaf. */
export const LEAF = 0x3c9a3f;
/** An apple's stalk. */
export const STALK = 0x6b4423;
/** The autopilot's way to the apple. */
export const ROUTE = 0x2456c4;
/** The autopilot's cycle, on each theme's board. */
export const CYCLE = { light: 0x5c9440, dark: 0x7fb08a } as const;

/** The darker edge that sets a colour off from the board. */
export function edgeOf(colour: Colour): Colour {
  return mixColours(colour, 0x2a1008, 0.5);
}
