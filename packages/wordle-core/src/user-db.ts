import type { OpenGame } from './reply.js';
import type { UserStore } from './user-store.js';

/** Open games, kept in memory. Ids count up from 1, and are never used again. */
export class UserDB implements UserStore {
  readonly #games = new Map<number, OpenGame>();
  #lastId = 0;

  /** Opens a game with no guesses spent, and gives its id. */
  createNewUser(answer: string): number {
    if (typeof answer !== 'string' || answer === '') {
      throw new TypeError('answer must be a string that is not empty');
    }
    this.#games.set(++this.#lastId, { answer, guessCount: 0 });
    return this.#lastId;
  }

  /** The user's answer, or `''` for an unknown id. */
  getUserAnswer(id: number): string {
    return this.#games.get(id)?.answer ?? '';
  }

  /** How many guesses the user has spent, or −1 for an unknown id. */
  getUserGuessCount(id: number): number {
    return this.#games.get(id)?.guessCount ?? -1;
  }

  /** Sets the count, and says whether it did. With `expectedCount`, only from that count. */
  setUserGuessCount(id: number, count: number, expectedCount?: number): boolean {
    if (!Number.isInteger(count) || count < 0) {
      throw new RangeError(`count must be a whole number from 0 up, not ${count}`);
    }
    const game = this.#find(id, expectedCount);
    if (game) this.#games.set(id, { ...game, guessCount: count });
    return game !== undefined;
  }

  /** Removes the user, and says whether it did. With `expectedCount`, only at that count. */
  removeUserFromDB(id: number, expectedCount?: number): boolean {
    return this.#find(id, expectedCount) !== undefined && this.#games.delete(id);
  }

  #find(id: number, expectedCount: number | undefined): OpenGame | undefined {
    const game = this.#games.get(id);
    return expectedCount === undefined || game?.guessCount === expectedCount ? game : undefined;
  }
}
