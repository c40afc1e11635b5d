import type { Direction } from '../../board.js';
import type { Field, Rival } from '../round.js';
import { Lawn } from '../lawn.js';
import { searchMove } from './search.js';
import { cautiousMove, carelessMove } from './simple.js';

const STRATEGIES: Readonly<Record<Rival, (field: Field, snake: number, lawn: Lawn) => Direction>> =
  {
    easy: carelessMove,
    medium: cautiousMove,
    hard: searchMove,
  };

/**
 * A rival's move for one snake on a board with no tiles. It depends on what can be seen alone, and
 * takes a bounded amount of work.
 */
export function rivalMove(rival: Rival, seen: Field, snake: number): Direction {
  // A `Round` is a `Field` too, so only these parts are passed on: the seed stays out of reach.
  const { board, edges, tiles, snakes, apples, steps } = seen;
  const field = { board, edges, tiles, snakes, apples, steps };
  if (!snakes[snake]) throw new RangeError(`this game has no snake ${snake}`);
  if (tiles.length > 0) throw new RangeError('a rival cannot play a garden');
  return STRATEGIES[rival](field, snake, new Lawn(field));
}
