import { MAX_GAME_ID, rulesSchema, USUAL_RULES } from '@sprout-arcade/protocol/wordle';
import type { LetterRules, OpenGame, UserStore } from '@sprout-arcade/wordle-core';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Queries, Tables } from '../database/tables.js';
import { DEFAULT_LIMITS, LIMITS } from '../limits.js';
import { orUnavailable, UnavailableError } from '../unavailable.js';
import { gameId } from './game-id.js';

/** How many games may be open, and the clock by which they expire. */
export interface StoreOptions {
  readonly maxGames?: number;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
}

type Condition = (games: ExpressionBuilder<Tables, 'wordleGames'>) => Expression<SqlBool>;

/** Matches a game only while no other guess has taken this turn. */
function atTurn(id: number, guessCount: number): Condition {
  return (games) => games.and({ id, guessCount });
}

/** Open games in a database that any number of servers share. Nothing is kept in memory. */
export class SqlUserDB implements UserStore {
  readonly #db: Queries;
  readonly #maxGames: number;
  readonly #now: () => number;
  readonly #rules: string;

  /** Each new game is stored with `rules`, and keeps them whatever a later server is told. */
  constructor(
    db: Queries,
    { maxGames = DEFAULT_LIMITS.openGames, now = Date.now }: StoreOptions = {},
    rules: LetterRules = USUAL_RULES,
  ) {
    this.#db = db;
    this.#maxGames = maxGames;
    this.#now = now;
    this.#rules = JSON.stringify(rules);
  }

  async createNewUser(answer: string): Promise<number> {
    const id = await orUnavailable(this.#db.transaction().execute((db) => this.#open(db, answer)));
    if (id !== undefined) return id;
    throw new UnavailableError(
      `This server is full: it holds at most ${this.#maxGames} open games. Try again later.`,
    );
  }

  /** A game that is neither over nor abandoned. */
  async getOpenGame(id: number): Promise<OpenGame | undefined> {
    const row = await orUnavailable(
      this.#db
        .selectFrom('wordleGames')
        .select(['answer', 'guessCount', 'rules'])
        .where('id', '=', id)
        .where('expiresAt', '>', this.#now())
        .executeTakeFirst(),
    );
    if (!row) return undefined;
    const rules =
      row.rules === null ? { codePoints: true } : rulesSchema.parse(JSON.parse(row.rules));
    return { ...row, rules };
  }

  async getUserAnswer(id: number): Promise<string> {
    return (await this.getOpenGame(id))?.answer ?? '';
  }

  async getUserGuessCount(id: number): Promise<number> {
    return (await this.getOpenGame(id))?.guessCount ?? -1;
  }

  async setUserGuessCount(id: number, count: number, expectedCount: number): Promise<boolean> {
    const { numUpdatedRows } = await orUnavailable(
      this.#db
        .updateTable('wordleGames')
        .set({ guessCount: count, expiresAt: this.#now() + LIMITS.idleGameMs })
        .where(atTurn(id, expectedCount))
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0;
  }

  async removeUserFromDB(id: number, expectedCount: number): Promise<boolean> {
    const { numDeletedRows } = await orUnavailable(
      this.#db.deleteFrom('wordleGames').where(atTurn(id, expectedCount)).executeTakeFirstOrThrow(),
    );
    return numDeletedRows > 0;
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
      .values({
        id,
        answer,
        guessCount: 0,
        expiresAt: this.#now() + LIMITS.idleGameMs,
        rules: this.#rules,
      })
      .execute();
    return id;
  }
}
