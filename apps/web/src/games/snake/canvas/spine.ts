import type { Point } from '@sprout-arcade/tile-renderer';
import { between, centreOf } from './pen.js';

/** The point on the snake's middle line that lies some cells behind its head. */
export type Spine = (behindHead: number) => Point;

/**
 * The line that a snake slides along, with its corners rounded. `track` is a chain of neighbouring
 * cells, and the head is `start` cells along it.
 */
export function spineOf(track: readonly Point[], length: number, start = 0): Spine {
  const end = Math.min(start + length, track.length) - 1;
  const centres = track.map(centreOf);
  const centre = (index: number): Point =>
    centres[Math.min(Math.max(index, 0), track.length - 1)] ?? { x: 0, y: 0 };

  return (behindHead) => {
    const along = Math.min(start + behindHead, end);
    const index = Math.round(along);
    const offset = along - index;
    const [before, here, after] = [centre(index - 1), centre(index), centre(index + 1)];
    const sharp = between(here, offset < 0 ? before : after, Math.abs(offset));

    // A quadratic curve from the edge where the track enters this cell to the edge where it leaves.
    const share = offset + 0.5;
    const entering = between(before, here, 0.5 + share / 2);
    const leaving = between(here, after, share / 2);
    const curved = between(entering, leaving, share);

    // The ends keep to the sharp line, or they would jump when a move reveals or forgets a corner.
    const fromEnd = Math.min(along - start, end - along);
    return between(sharp, curved, Math.max(0, Math.min(1, 2 * fromEnd - 1)));
  };
}
