import { steer, type Direction, type Game } from '@sprout-arcade/snake-core';

/** Enough for a quick U-turn and one more. A longer queue would steer on after the player stops. */
const LONGEST_QUEUE = 3;

/** Adds a turn to those waiting, one for each move, unless it would change nothing by then. */
export function queueTurn(
  game: Game,
  queue: readonly Direction[],
  wanted: Direction,
): readonly Direction[] {
  const direction = queue.at(-1) ?? game.direction;
  const turns = steer({ body: game.body, direction }, wanted) !== direction;
  return turns && queue.length < LONGEST_QUEUE ? [...queue, wanted] : queue;
}
