import type { OpenProblem, Refusal } from './game-source.js';
import type { WordleGame } from './game.js';
import type { GameLanguage } from './language.js';
import type { ModeChoice } from './mode.js';

/** All that a view of Sproutle draws. With neither a game nor a problem, the mode is loading. */
export interface WordleState {
  readonly mode: ModeChoice;
  /** The language of the mode's words. In a class game it is the usual one. */
  readonly language: GameLanguage;
  /** The language that the player gets without asking for one. */
  readonly usualLanguage: GameLanguage;
  readonly game: WordleGame | null;
  readonly problem: OpenProblem | null;
  /** It lasts until the draft changes. */
  readonly refusal: Refusal | null;
  /** How many guesses have been refused, so that a view can show each one. */
  readonly refusals: number;
  /** The day's number, as of the last change. */
  readonly today: number;
}
