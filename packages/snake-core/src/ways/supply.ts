import { createRandom, restoreRandom } from '@sprout-arcade/random';
import { nthFreeCell, type Apple } from '../apple.js';
import type { Point } from '../board.js';
import type { Field, Setup, Supply } from './round.js';

/** The supply of a game that has not begun. */
export function supplyOf({ seed, apples }: Setup): Supply {
  if (seed !== null) return { random: createRandom(seed).state() };
  if (apples) return { run: apples };
  throw new RangeError('a game needs a seed, or a list of apples');
}

/** Adds apples until there are enough, or the board or the supply has no more to give. */
export function dealApples(
  { board, snakes, apples: lying }: Pick<Field, 'board' | 'snakes' | 'apples'>,
  supply: Supply,
  wanted: number,
): { apples: readonly Apple[]; supply: Supply } {
  const missing = wanted - lying.length;
  const fresh = ({ x, y }: Point): Apple => ({ x, y, lifeTime: 0 });
  if ('run' in supply) {
    const apples = [...lying, ...supply.run.slice(0, missing).map(fresh)];
    return { apples, supply: { run: supply.run.slice(missing) } };
  }

  const random = restoreRandom(supply.random);
  const apples = [...lying];
  const bodies = snakes.flatMap(({ body }) => body);
  const area = board.cols * board.rows;
  while (apples.length < wanted && bodies.length + apples.length < area) {
    const taken = [...bodies, ...apples];
    // A peaceful snake may lie across itself, and then covers fewer cells than it has segments.
    const free = area - new Set(taken.map(({ x, y }) => y * board.cols + x)).size;
    apples.push(fresh(nthFreeCell(board, taken, random.int(1, free))));
  }
  return { apples, supply: { random: random.state() } };
}
