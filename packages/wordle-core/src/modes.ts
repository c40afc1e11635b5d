/** How many guesses a player has in the usual game. */
export const GUESS_LIMIT = 6;

/** One way to play. A program may define its own, and any field that is added will be optional. */
export interface ModeRules {
  /** How many words are hidden. Each guess is scored against all that are not yet found. */
  readonly boards: number;
  readonly guessLimit: number;
  /** Whether the word changes to dodge each guess, while keeping every clue. It needs one board. */
  readonly isEvasive?: boolean;
  /** Whether someone else, such as a friend or a teacher, must supply the word. */
  readonly isWordSupplied?: boolean;
}

/** Hides an entry's literal type, so that the published types do not depend on the figures. */
const mode = (rules: ModeRules): ModeRules => Object.freeze(rules);

/**
 * Sproutle's modes by name, in menu order. Stored games depend on these, so a mode never changes
 * or goes. Later releases add more, and so there is no type that lists the names.
 */
export const MODES = Object.freeze({
  daily: mode({ boards: 1, guessLimit: GUESS_LIMIT }),
  practice: mode({ boards: 1, guessLimit: GUESS_LIMIT }),
  double: mode({ boards: 2, guessLimit: 7 }),
  quad: mode({ boards: 4, guessLimit: 9 }),
  evasive: mode({ boards: 1, guessLimit: 8, isEvasive: true }),
  challenge: mode({ boards: 1, guessLimit: GUESS_LIMIT, isWordSupplied: true }),
  class: mode({ boards: 1, guessLimit: GUESS_LIMIT, isWordSupplied: true }),
});
