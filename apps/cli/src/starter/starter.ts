/** The assignments that have a starter. */
export const STARTER_GAMES = ['wordle', 'snake', 'byow', 'dobble'] as const;

/** The languages that each is written in. */
export const STARTER_LANGUAGES = ['python', 'cpp', 'java', 'typescript'] as const;

/** One of the sixteen starters. */
export interface Starter {
  readonly game: (typeof STARTER_GAMES)[number];
  readonly language: (typeof STARTER_LANGUAGES)[number];
}
