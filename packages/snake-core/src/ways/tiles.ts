import type { AppleColour } from '../apple.js';
import type { Direction, Point } from '../board.js';

/** A cell of a garden that is not grass. */
export type Tile = Point &
  (
    | { readonly kind: 'hedge' }
    /** A head may enter only while the apple has this colour. It never closes on a body. */
    | { readonly kind: 'gate'; readonly colour: AppleColour }
    /** A head may enter only when it is moving this way. */
    | { readonly kind: 'one-way'; readonly direction: Direction }
    /** A head that enters comes out on the cell beyond the twin, going the same way. */
    | { readonly kind: 'portal'; readonly pair: number; readonly twin: Point }
  );
