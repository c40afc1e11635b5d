import type { Direction } from '../../board.js';
import { RIVALS, type Field, type Rival } from '../round.js';
import { carelessMove, isDawdling } from './careless.js';
import { Position, type Runner } from './position.js';
import { searchMove } from './search.js';

type Strategy = (position: Position, own: Runner, steps: number) => Direction;

/** The most cells on which crowding the other snake pays in full. */
const CROWDED_AREA = 16 * 15;

const STRATEGIES: Readonly<Record<Rival, Strategy>> = {
  easy: (position, own, steps) => carelessMove(position, own, isDawdling(position, steps, 0.5)),
  medium(position, own, steps) {
    const inertia = isDawdling(position, steps, 0.3) ? 1 : 0;
    return searchMove(position, own, { depth: 1, territory: 0.5, inertia });
  },
  hard(position, own) {
    // On a large board there is room to get away, so crowding the other snake only wastes apples.
    const territory = 3 * Math.min(1, CROWDED_AREA / position.lawn.area) ** 2;
    return searchMove(position, own, { depth: 6, territory, inertia: 0 });
  },
};

/** Throws a `RangeError` for an unknown strength. */
export function checkRival(rival: Rival): void {
  if (!RIVALS.includes(rival)) {
    throw new RangeError(`there is no rival "${rival}": choose from ${RIVALS.join(', ')}`);
  }
}

/**
 * A rival's move for one snake on a board with no tiles. It depends only on what can be seen, and
 * takes a bounded amount of work.
 */
export function rivalMove(rival: Rival, field: Field, snake: number): Direction {
  checkRival(rival);
  if (field.tiles.length > 0) throw new RangeError('a rival cannot play a garden');
  const position = new Position(field);
  return STRATEGIES[rival](position, position.runner(snake), field.steps);
}
