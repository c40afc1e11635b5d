import type { Colour } from '@sprout-arcade/tile-renderer';
import type { Drawing } from '../ink.js';

/** What a world is made of, and how its darkness is tinted. */
export interface Theme {
  /** A wall's top and side, the stone floor, and a trim that hangs over some sides as far as it goes. */
  readonly drawings: Readonly<Record<'top' | 'side' | 'trim' | 'floor', Drawing>>;
  /** Top, seam, highlight; mortar, light, body, dark; the two colours of the trim. */
  readonly wall: Readonly<Record<'t' | 's' | 'h' | 'm' | 'l' | 'b' | 'd' | 'a' | 'x', Colour>>;
  /** Joint, light, face, dark, and the crack that only some stones show. */
  readonly floor: Readonly<Record<'j' | 'l' | 'f' | 'd' | 'c', Colour>>;
  /** The main colour of each other ground, from which its shades are mixed. */
  readonly ground: Readonly<Record<'boards' | 'moss' | 'water' | 'hallway', Colour>>;
  /** The light on a cell that is in sight but far from any lamp. */
  readonly ambient: Colour;
  /** The light on a cell that is only remembered. */
  readonly memory: Colour;
}
