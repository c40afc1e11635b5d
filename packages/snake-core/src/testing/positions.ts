import fc from 'fast-check';
import { DIRECTIONS, type Board } from '../board.js';
import { Grid, sideOf } from '../planner/grid.js';
import { Mover } from '../planner/mover.js';
import { startingPosition } from '../planner/planner.js';
import type { Position } from '../planner/position.js';

/** Moves for `wander`: which of the allowed ways to go, and whether to grow. */
export const wanderings = fc.array(fc.tuple(fc.nat(11), fc.boolean()), {
  minLength: 20,
  maxLength: 80,
});

/** The snake's cells, tail first. */
export function segmentsOf(position: Position) {
  return Array.from({ length: position.length }, (_, place) => position.segment(place));
}

/** Each position of a snake that wanders from the top left cell. It is good until the next. */
export function* wander(board: Board, moves: readonly (readonly [number, boolean])[]) {
  const grid = new Grid(board);
  const mover = new Mover(grid);
  const position = startingPosition(grid, { x: 0, y: 0 });
  for (const [choice, grows] of moves) {
    const sides = DIRECTIONS.map(sideOf).filter((side) => position.allows(side));
    const side = sides[choice % sides.length];
    if (!side) return;
    mover.nextLayer();
    const next = mover.move(
      position,
      side,
      grows && grid.beyond(position.head, side) !== position.segment(0),
    );
    if (next) position.copy(next);
    yield position;
  }
}

/** The cells beside one, out of those that `sides` gives for it. */
export function around({ grid }: Position, cell: number, sides = grid.exits) {
  return DIRECTIONS.map(sideOf)
    .filter((side) => sides[cell]! & side)
    .map((side) => grid.beyond(cell, side));
}

/** The cells of the loop that holds the head. */
export function loopSize(position: Position) {
  const seen = new Set([position.head]);
  for (const cell of seen)
    for (const next of around(position, cell, position.links)) seen.add(next);
  return seen.size;
}
