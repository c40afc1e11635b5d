import type { AppleColour } from './apple.js';

/** The total score, and how many apples of each colour were eaten. */
export type Scoreboard = Readonly<Record<'score' | AppleColour, number>>;

/** What an apple of each colour is worth. */
export const APPLE_POINTS = Object.freeze({ red: 3, orange: 2, yellow: 1 });

/** The scoreboard of a new game. */
export const EMPTY_SCOREBOARD: Scoreboard = Object.freeze({
  score: 0,
  red: 0,
  orange: 0,
  yellow: 0,
});

/** The scoreboard with one more apple eaten. */
export function scoreApple(scoreboard: Scoreboard, colour: AppleColour): Scoreboard {
  return {
    ...scoreboard,
    score: scoreboard.score + APPLE_POINTS[colour],
    [colour]: scoreboard[colour] + 1,
  };
}
