import type { Look } from '@sprout-arcade/play/byow';
import type { Colour } from '@sprout-arcade/tile-renderer';
import type { Drawing } from '../drawing.js';

/** The pixel art of one look. Its main colours are in the look's palette, which text shares. */
export interface Theme {
  readonly look: Look;
  /** A wall's top and side, the stone floor, and a trim that is drawn over some sides. */
  readonly drawings: Readonly<Record<'top' | 'side' | 'trim' | 'floor', Drawing>>;
  /** Seam, highlight; mortar, light, body; the trim's two colours. `t` and `d` are the palette's. */
  readonly wall: Readonly<Record<'s' | 'h' | 'm' | 'l' | 'b' | 'a' | 'x', Colour>>;
  /** Joint, light, dark, and the crack that only some stones show. `f` is the palette's. */
  readonly floor: Readonly<Record<'j' | 'l' | 'd' | 'c', Colour>>;
}
