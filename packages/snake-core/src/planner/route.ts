import type { Cell, Sides } from './grid.js';
import type { Position } from './position.js';

/** Some moves from where a search began: the last one, and the route before it. */
export interface Route {
  /** Null in the route of no moves, whose `side` is the way that the snake was going. */
  readonly before: Route | null;
  readonly side: Sides;
  readonly head: Cell;
  readonly moves: number;
  /** The moves and their penalties. */
  readonly cost: number;
  /** Where it leads, once it has been examined. */
  position: Position | null;
  /** The fewest moves from there to the apple, once it has been examined. */
  distance: number;
  /** Lower is better. Until it has been examined, this is an optimistic estimate. */
  rank: number;
}

/** A route's moves, from the first. */
export function sidesOf(route: Route): Sides[] {
  const sides: Sides[] = [];
  for (let part = route; part.before; part = part.before) sides.push(part.side);
  return sides.reverse();
}
