import type { Game } from './game.js';
import type { Mode } from './mode.js';
import type { Problem, Refusal } from './referee.js';

/** All that a view of Sproutle draws. With neither a game nor a problem, the mode is loading. */
export interface WordleState {
  readonly mode: Mode;
  readonly game: Game | null;
  readonly problem: Problem | null;
  /** It lasts until the draft changes. */
  readonly refusal: Refusal | null;
  /** How many guesses have been refused, so that a view can show each one. */
  readonly refusals: number;
  /** The day's number, as of the last change. */
  readonly today: number;
}
