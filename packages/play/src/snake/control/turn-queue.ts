import { steer, type Direction } from '@sprout-arcade/snake-core';
import type { Snake } from '@sprout-arcade/snake-core/ways';

/** One person's turns, which are made in order, one a move. */
export interface TurnQueue {
  readonly add: (direction: Direction) => void;
  /** The next turn, if there is one. A key that would change nothing by now costs no move. */
  readonly take: (snake: Snake) => Direction | undefined;
}

/** An empty queue. It has no limit, so that however fast the keys come, none is dropped. */
export function createTurnQueue(): TurnQueue {
  let turns: readonly Direction[] = [];
  return {
    add(direction) {
      // A held key repeats.
      if (turns.at(-1) !== direction) turns = [...turns, direction];
    },
    take(snake) {
      const next = turns.findIndex((turn) => steer(snake, turn) !== snake.direction);
      const turn = turns[next];
      turns = next < 0 ? [] : turns.slice(next + 1);
      return turn;
    },
  };
}
