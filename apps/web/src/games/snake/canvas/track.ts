import type { SnakeScene } from '@sprout-arcade/play/snake';
import { Direction, neighbour } from '@sprout-arcade/snake-core';
import { directionBetween, type Round } from '@sprout-arcade/snake-core/ways';
import type { Point } from '@sprout-arcade/tile-renderer';
import { spineOf, type Spine } from './spine.js';

/** A part of a snake between two portals, from `near` to `far` cells behind its head. */
interface Piece {
  readonly near: number;
  readonly far: number;
  readonly spine: Spine;
}

/** Where a snake lies, part of the way through a move. */
export interface Track {
  /** The cells that it slides along, laid out unbroken across open edges and through portals. */
  readonly cells: readonly Point[];
  /** How far along them its head is. */
  readonly start: number;
  /** From the head. Only portals make more than one. */
  readonly pieces: readonly [Piece, ...Piece[]];
}

function unbroken(round: Round, cells: readonly Point[]): readonly Point[] {
  if (round.edges === 'walls' && round.tiles.length === 0) return cells;
  let last: Point | undefined;
  return cells.map((cell, index) => {
    const way = directionBetween(round, cells[index - 1] ?? cell, cell) ?? Direction.LEFT;
    return (last = last ? neighbour(last, way) : cell);
  });
}

/** The track of one of a scene's snakes. */
export function trackOf({ round, previous, progress }: SnakeScene, snake: number): Track {
  const { body } = round.snakes[snake] ?? round.snakes[0];
  const before = previous.snakes[snake]?.body ?? body;
  const real = body === before ? body : [body[0], ...before];
  const start = body === before ? 0 : 1 - progress;
  const cells = unbroken(round, real);
  const spine = spineOf(cells, body.length, start);
  const whole = { near: 0, far: body.length - 1, spine };
  if (round.tiles.length === 0) return { cells, start, pieces: [whole] };

  // A piece ends where the cells' shift from their unbroken places changes.
  const shifts = real.map(({ x, y }, at) => ({
    x: x - (cells[at]?.x ?? x),
    y: y - (cells[at]?.y ?? y),
  }));
  const firsts = shifts.flatMap((shift, at) =>
    shift.x === shifts[at - 1]?.x && shift.y === shifts[at - 1]?.y ? [] : [{ at, shift }],
  );
  const [first = whole, ...others] = firsts
    .map(({ at, shift }, index): Piece => ({
      near: Math.max(at - 0.5 - start, 0),
      far: Math.min((firsts[index + 1]?.at ?? Infinity) - 0.5 - start, whole.far),
      spine(behindHead) {
        const { x, y } = spine(behindHead);
        return { x: x + shift.x, y: y + shift.y };
      },
    }))
    .filter(({ near, far }) => near <= far);
  return { cells, start, pieces: [first, ...others] };
}
