import { steer, type Direction } from '@sprout-arcade/snake-core';
import type { Snake } from '@sprout-arcade/snake-core/ways';

/** One person's turns, which are made in order, one a move. */
export interface TurnQueue {
  readonly add: (direction: Direction) => void;
  /** Sets off a snake that is waiting. That is a move of its own, even if it is straight on. */
  readonly start: (direction: Direction) => void;
  /** The next turn, if there is one. A key that would change nothing by now costs no move. */
  readonly take: (snake: Snake) => Direction | undefined;
}

/** An empty queue. It has no limit, so that however fast the keys come, none is dropped. */
export function createTurnQueue(): TurnQueue {
  let turns: readonly Direction[] = [];
  let first: Direction[] = [];
  return {
    start(direction) {
      [first, turns] = [[direction], []];
    },
    add(direction) {
      // A held key repeats.
      if (turns.at(-1) !== direction) turns = [...turns, direction];
    },
    take(snake) {
      if (first.length > 0) return first.pop();
      const next = turns.findIndex((turn) => steer(snake, turn) !== snake.direction);
      const turn = turns[next];
      turns = next < 0 ? [] : turns.slice(next + 1);
      return turn;
    },
  };
}
