import { expect, it } from 'vitest';
import { Direction } from '../board.js';
import { APPLE_ORDERS, appleCellsToTry } from '../testing/adversaries.js';
import { around, loopSize, segmentsOf } from '../testing/positions.js';
import { Grid, sideOf } from './grid.js';
import { startingPosition } from './planner.js';
import { Position } from './position.js';
import { Search } from './search.js';

it(`keeps the snake on one cycle of 4×4 under ${APPLE_ORDERS}`, () => {
  const grid = new Grid({ cols: 4, rows: 4 });
  const search = new Search(grid);
  const start = { position: startingPosition(grid, { x: 1, y: 1 }), side: sideOf(Direction.LEFT) };
  // A search depends only on the snake and its cover, so a pair met before needs no second look.
  const reached = new Map([['', start]]);
  const position = new Position(grid, start.position.head);
  for (const from of reached.values()) {
    const before = segmentsOf(from.position);
    for (const cell of appleCellsToTry(grid.cells.filter((free) => !before.includes(free)))) {
      position.copy(from.position);
      const side = search.moveToApple(position, from.side, { cell, lifeTime: 0 }).at(-1)!;
      const key = `${segmentsOf(position).join()} ${position.links.join()}`;
      if (reached.has(key)) continue;
      const kept = new Position(grid, cell);
      kept.copy(position);
      reached.set(key, { position: kept, side });
    }
  }

  const positions = Array.from(reached.values(), (each) => each.position);
  const isOnOneCycle = (each: Position) =>
    loopSize(each) === grid.area &&
    segmentsOf(each).every(
      (cell, place) =>
        place === 0 || around(each, cell, each.links).includes(each.segment(place - 1)),
    );
  expect(positions.filter((each) => !isOnOneCycle(each)).map(segmentsOf)).toEqual([]);
  expect(new Set(positions.map(({ length }) => length)).size).toBe(grid.area);
});
