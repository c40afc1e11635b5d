import type { Apple } from './apple.js';
import type { Direction } from './board.js';
import type { Body, Game } from './game.js';

/** All that an autopilot may know, and only read. The next apple is not in it. */
export interface View {
  readonly body: Body;
  readonly direction: Direction;
  readonly apple: Apple;
}

/** Chooses the moves of one game. It is called once before each. */
export type Autopilot = (view: View) => Direction;

/** What an autopilot sees of a game that is still being played. */
export function viewOf({ status, body, direction, apple }: Game): View {
  if (status !== 'playing' || !apple) {
    throw new RangeError(`the game has ended (${status}), so there is no move to choose`);
  }
  return { body, direction, apple };
}
