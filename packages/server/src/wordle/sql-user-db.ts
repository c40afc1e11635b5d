import {
  keptGuessesSchema,
  MAX_GAME_ID,
  rulesSchema,
  USUAL_RULES,
  type KeptGuess,
} from '@sprout-arcade/protocol/wordle';
import {
  ReplyStatus,
  type LetterRules,
  type OpenGame,
  type UserStore,
} from '@sprout-arcade/wordle-core';
import type { QueryResult } from 'kysely';
import type { Database } from '../database/open.js';
import type { Queries } from '../database/tables.js';
import { DEFAULT_LIMITS, LIMITS } from '../limits.js';
import { orUnavailable, UnavailableError } from '../unavailable.js';
import { gameId } from './game-id.js';
import { prepareGameStatements, type GameStatements } from './statements.js';

/** How many games may be open, and the clock by which they expire. */
export interface StoreOptions {
  readonly maxGames?: number;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
}

/** A game as it is stored. One that is over is kept only to give its last reply again. */
export interface StoredGame extends OpenGame {
  readonly guesses: readonly KeptGuess[];
  readonly isOver: boolean;
}

const ENDINGS: readonly ReplyStatus[] = [ReplyStatus.WON, ReplyStatus.LOST];

async function isWritten(write: Promise<QueryResult<unknown>>): Promise<boolean> {
  return (await orUnavailable(write)).numAffectedRows === 1n;
}

/** Games in a database that any number of servers share. Nothing is kept in memory. */
export class SqlUserDB implements UserStore {
  readonly #db: Queries;
  readonly #statements: GameStatements;
  readonly #maxGames: number;
  readonly #now: () => number;
  readonly #rules: LetterRules;
  readonly #rulesJson: string;

  /** Each new game is stored with `rules`, and keeps them whatever a later server is told. */
  constructor(
    database: Database,
    { maxGames = DEFAULT_LIMITS.openGames, now = Date.now }: StoreOptions = {},
    rules: LetterRules = USUAL_RULES,
  ) {
    this.#db = database.db;
    this.#statements = prepareGameStatements(database);
    this.#maxGames = maxGames;
    this.#now = now;
    this.#rules = rules;
    this.#rulesJson = JSON.stringify(rules);
  }

  async createNewUser(answer: string): Promise<number> {
    const id = await orUnavailable(this.#db.transaction().execute((db) => this.#open(db, answer)));
    if (id !== undefined) return id;
    throw new UnavailableError(
      `This server is full: it holds at most ${this.#maxGames} open games. Try again later.`,
    );
  }

  /** A game that has not been abandoned. */
  async getGame(id: number): Promise<StoredGame | undefined> {
    const [row] = (await orUnavailable(this.#statements.find({ id, now: this.#now() }))).rows;
    if (!row) return undefined;
    const guesses = row.guesses === null ? [] : keptGuessesSchema.parse(JSON.parse(row.guesses));
    const isOver = guesses.some(({ reply }) => ENDINGS.includes(reply.reply_status));
    return { ...row, rules: this.#readRules(row.rules), guesses, isOver };
  }

  /** A game that is neither over nor abandoned. */
  async getOpenGame(id: number): Promise<OpenGame | undefined> {
    const game = await this.getGame(id);
    if (!game || game.isOver) return undefined;
    return { answer: game.answer, guessCount: game.guessCount, rules: game.rules };
  }

  async getUserAnswer(id: number): Promise<string> {
    return (await this.getOpenGame(id))?.answer ?? '';
  }

  async getUserGuessCount(id: number): Promise<number> {
    return (await this.getOpenGame(id))?.guessCount ?? -1;
  }

  setUserGuessCount(id: number, count: number, turn: number): Promise<boolean> {
    return isWritten(this.#statements.count({ id, turn, count, expiresAt: this.#expiry() }));
  }

  /** Spends a turn, and stores the guesses with that turn's among them. False if it was taken. */
  keepGuesses(id: number, turn: number, kept: readonly KeptGuess[]): Promise<boolean> {
    const guesses = JSON.stringify(kept);
    return isWritten(this.#statements.keep({ id, turn, guesses, expiresAt: this.#expiry() }));
  }

  removeUserFromDB(id: number, turn: number): Promise<boolean> {
    return isWritten(this.#statements.remove({ id, turn }));
  }

  /**
   * Deletes abandoned games, and frees their places and those of finished ones. Freeing a place as
   * each game ended would make every server's guesses queue for the ledger's one row.
   */
  async sweep(): Promise<void> {
    await this.#db.deleteFrom('wordleGames').where('expiresAt', '<=', this.#now()).execute();
    await this.#db.transaction().execute(async (db) => {
      // The first write locks the ledger, so no game opens between the count and the commit.
      await db.updateTable('wordleLedger').set({ placesTaken: 0 }).execute();
      const open = db.selectFrom('wordleGames').select(({ fn }) => fn.countAll<number>().as('n'));
      await db.updateTable('wordleLedger').set({ placesTaken: open }).execute();
    });
  }

  #expiry(): number {
    return this.#now() + LIMITS.idleGameMs;
  }

  #readRules(json: string | null): LetterRules {
    if (json === this.#rulesJson) return this.#rules;
    return json === null ? { codePoints: true } : rulesSchema.parse(JSON.parse(json));
  }

  /** Takes a place and a serial number, if any is left, and opens a game under them. */
  async #open(db: Queries, answer: string): Promise<number | undefined> {
    const ledger = await db
      .updateTable('wordleLedger')
      .set((row) => ({
        gamesOpened: row('gamesOpened', '+', 1).$castTo<number>(),
        placesTaken: row('placesTaken', '+', 1),
      }))
      .where('placesTaken', '<', this.#maxGames)
      .where('gamesOpened', '<', MAX_GAME_ID)
      .returning(['gamesOpened', 'secret'])
      .executeTakeFirst();
    if (!ledger) return undefined;

    const id = gameId(Number(ledger.gamesOpened), ledger.secret);
    await db
      .insertInto('wordleGames')
      .values({ id, answer, guessCount: 0, expiresAt: this.#expiry(), rules: this.#rulesJson })
      .execute();
    return id;
  }
}
