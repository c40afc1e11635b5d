/** The games in menu order, by the names of their routes and commands. */
export const GAME_IDS = ['wordle', 'snake', 'byow', 'dobble'] as const;

/** The name of a game's route and command. */
export type GameId = (typeof GAME_IDS)[number];
