import type { Dictionary } from './dictionary.js';
import { replyTo, ReplyStatus, type GuessReply, type OpenGame } from './reply.js';
import type { UserStore } from './user-store.js';

/** One user's guess, in either case. */
export interface GuessArgs {
  readonly userId: number;
  readonly guess: string;
}

/** A `Dictionary`, or anything else that draws answers and knows the legal guesses. */
export type WordSource = Pick<Dictionary, 'getNewWord' | 'isWordInDictionary'> &
  Partial<Pick<Dictionary, 'spellingOf' | 'rules'>>;

/** Referees games for any number of users. It keeps none itself, so servers can share a store. */
export class WordleServer {
  readonly #dictionary: WordSource;
  readonly #users: UserStore;

  constructor(dictionary: WordSource, userDB: UserStore) {
    this.#dictionary = dictionary;
    this.#users = userDB;
  }

  /** Starts a game with a new word, and gives the id to guess under. */
  async connect(): Promise<number> {
    return this.#users.createNewUser(this.#dictionary.getNewWord());
  }

  /**
   * Plays a guess. An unknown word costs nothing, and a user who wins or loses is removed.
   * Guesses that are made at once count as if they had come one after another.
   */
  async guess({ userId, guess }: GuessArgs): Promise<GuessReply> {
    const game = await this.#find(userId);
    if (!game) return { replyStatus: ReplyStatus.INVALID_USER, guessResults: [] };

    const { answer, guessCount, rules = this.#dictionary.rules } = game;
    const reply = replyTo(guess, { answer, guessCount, rules }, this.#dictionary);
    if (reply.replyStatus === ReplyStatus.WORD_NOT_FOUND) return reply;

    const recorded = await (reply.replyStatus === ReplyStatus.OK
      ? this.#users.setUserGuessCount(userId, guessCount + 1, guessCount)
      : this.#users.removeUserFromDB(userId, guessCount));
    // Another guess took this turn first. A game has only so many turns, so the retries end.
    return recorded === false ? this.guess({ userId, guess }) : reply;
  }

  async #find(userId: number): Promise<OpenGame | undefined> {
    if (this.#users.getOpenGame) return this.#users.getOpenGame(userId);
    const [answer, guessCount] = await Promise.all([
      this.#users.getUserAnswer(userId),
      this.#users.getUserGuessCount(userId),
    ]);
    return answer === '' || guessCount < 0 ? undefined : { answer, guessCount };
  }
}
