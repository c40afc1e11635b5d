import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Direction } from '../board.js';
import { boardsUpTo } from '../testing/adversaries.js';
import { around, loopSize, segmentsOf, wander, wanderings } from '../testing/positions.js';
import { Grid, sideOf } from './grid.js';
import { Mover } from './mover.js';
import { startingPosition } from './planner.js';
import type { Position } from './position.js';

function perimeterOf(position: Position) {
  const body = new Set(segmentsOf(position));
  const free = position.grid.cells.filter((cell) => !body.has(cell));
  const inner = free.flatMap((cell) => around(position, cell)).filter((cell) => !body.has(cell));
  return 4 * free.length - inner.length;
}

function forEachPosition(check: (position: Position) => void) {
  fc.assert(
    fc.property(fc.constantFrom(...boardsUpTo(8)), wanderings, (board, moves) => {
      for (const position of wander(board, moves)) check(position);
    }),
    { numRuns: sweep(10, 50) },
  );
}

/** Plays from (x, y) on 6×6, growing on each capital letter. */
function after(x: number, y: number, moves: string) {
  const grid = new Grid({ cols: 6, rows: 6 });
  const mover = new Mover(grid);
  return Array.from(moves).reduce<Position | null>(
    (position, letter) => {
      const side = sideOf('LURD'.indexOf(letter.toUpperCase()) as Direction);
      return position && mover.move(position, side, letter < 'a');
    },
    startingPosition(grid, { x, y }),
  );
}

describe('the planner’s cover', () => {
  it('links each cell both ways to two neighbours, and each segment to the next', () => {
    forEachPosition((position) => {
      const linked = (cell: number) => around(position, cell, position.links);
      const { cells } = position.grid;
      const body = segmentsOf(position);
      expect(
        cells.filter(
          (cell) =>
            linked(cell).filter((next) => cells.includes(next) && linked(next).includes(cell))
              .length !== 2,
        ),
      ).toEqual([]);
      expect(body.slice(1).filter((cell, place) => !linked(cell).includes(body[place]!))).toEqual(
        [],
      );
    });
  });

  it('has no wait exactly when it is one loop', () => {
    const kinds = new Set<boolean>();
    forEachPosition((position) => {
      kinds.add(position.lastWait === 0);
      expect(position.lastWait === 0).toBe(loopSize(position) === position.grid.area);
    });
    expect(kinds.size).toBe(2);
  });

  it('keeps the same perimeter as a count of the free cells’ sides', () => {
    forEachPosition((position) => {
      const start = startingPosition(position.grid, { x: 0, y: 0 });
      expect(position.perimeter).toBe(perimeterOf(position) - perimeterOf(start));
    });
  });

  it('refuses a move that leaves a corner with one way in', () => {
    // . b a
    // . c .
    expect(after(1, 1, 'U')).not.toBeNull();
    expect(after(1, 1, 'UR')).toBeNull();
  });

  it('waits for the tail to let go of a walled-off corner, and then joins it', () => {
    // . . f g
    // . . e .
    // b c d .
    // a . . .
    expect(after(3, 0, 'LDDLLD')).toMatchObject({ lastWait: 2 });
    expect(after(3, 0, 'LDDLLDd')).toMatchObject({ lastWait: 1 });
    expect(loopSize(after(3, 0, 'LDDLLDdd')!)).toBe(36);
  });
});
