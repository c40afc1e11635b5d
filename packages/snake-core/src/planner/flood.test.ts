import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { around, segmentsOf, wander, wanderings } from '../testing/positions.js';
import { Flood } from './flood.js';
import type { Position } from './position.js';

/** The slow, obvious flood: the move on which each free cell is first reached. */
function arrivals(position: Position) {
  const body = segmentsOf(position);
  const reached = new Map([[position.head, 0]]);
  for (let move = 1; reached.size < position.grid.area; move++) {
    for (const next of [...reached.keys()].flatMap((cell) => around(position, cell))) {
      if (!reached.has(next) && body.indexOf(next) < move) reached.set(next, move);
    }
  }
  return [...reached].filter(([cell]) => !body.includes(cell));
}

// Rows that are shorter than a word, fill one exactly, and span two or three.
it.each([4, 7, 30, 31, 32, 63, 70])('floods %d columns as a cell-by-cell search does', (cols) => {
  fc.assert(
    fc.property(wanderings, (moves) => {
      const position = [...wander({ cols, rows: 4 }, moves)].at(-1)!;
      const flood = new Flood(position.grid);
      const expected = arrivals(position);
      expect(expected.map(([cell]) => [cell, flood.distance(position, cell, Infinity)])).toEqual(
        expected,
      );
      expect(
        expected.filter(([cell, move]) => flood.distance(position, cell, move - 1) < move),
      ).toEqual([]);

      const squares = Float64Array.from(
        { length: 2 * position.grid.area },
        (_, move) => move * move,
      );
      const total = expected.reduce((sum, [, move]) => sum + move * move, 0);
      expect(flood.meanCost(position, squares)).toBe(total / (expected.length || 1));
    }),
    { numRuns: sweep(3, 10) },
  );
});
