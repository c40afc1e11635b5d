import type { OpenGame } from './reply.js';

type Awaitable<Value> = Value | Promise<Value>;

/**
 * Where a `WordleServer` keeps its open games: a `UserDB`, or a database that servers share.
 *
 * A change must check `expectedCount` and take effect in one step, as `UPDATE … WHERE id = ? AND
 * guess_count = ?` does. That alone makes a guess atomic, with no lock or transaction.
 */
export interface UserStore {
  /** Opens a game with no guesses spent, under an id that has never been used. */
  createNewUser(answer: string): Awaitable<number>;
  /** The user's answer, or `''` for an unknown id. */
  getUserAnswer(id: number): Awaitable<string>;
  /** How many guesses the user has spent, or −1 for an unknown id. */
  getUserGuessCount(id: number): Awaitable<number>;
  /** The answer and the count in one read, for a store where each read is a round trip. */
  getOpenGame?(id: number): Awaitable<OpenGame | undefined>;
  /** Gives false, and changes nothing, if the id is unknown or its count is not the expected one. */
  setUserGuessCount(
    id: number,
    count: number,
    expectedCount: number,
  ): Awaitable<boolean | undefined>;
  /** Gives false, and changes nothing, if the id is unknown or its count is not the expected one. */
  removeUserFromDB(id: number, expectedCount: number): Awaitable<boolean>;
}
