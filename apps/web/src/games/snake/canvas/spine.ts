import type { SnakeScene } from '@sprout-arcade/play/snake';
import type { Point } from '@sprout-arcade/tile-renderer';
import { between, centreOf } from './pen.js';
import { unwrap } from './wrapping.js';

/** The point on the snake's middle line that lies some cells behind its head. */
export type Spine = (behindHead: number) => Point;

/** The line that the snake slides along between two moves, with its corners rounded. */
export function spineOf({ game, previous, progress }: SnakeScene): Spine {
  const [head] = game.body;
  const hasMoved = game.body !== previous.body;
  const track = unwrap(hasMoved ? [head, ...previous.body] : game.body);
  const start = hasMoved ? 1 - progress : 0;
  const end = Math.min(start + game.body.length, track.length) - 1;
  const centre = (index: number): Point =>
    centreOf(track[Math.min(Math.max(index, 0), track.length - 1)] ?? head);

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
