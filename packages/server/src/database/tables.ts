import type { ColumnType, Kysely } from 'kysely';

/** A 64-bit column. PostgreSQL's driver reads it as a string, and SQLite's as a number. */
type Big = ColumnType<number | string, number, number>;

/** The tables as the last migration leaves them, in camel case where SQL has snake case. */
export interface Tables {
  arcadeMigrations: { version: number };
  wordleGames: { id: Big; answer: string; guessCount: number; expiresAt: Big };
  /** One row. `placesTaken` is the open games at the last sweep, plus those opened since. */
  wordleLedger: { secret: string; gamesOpened: Big; placesTaken: number };
  /** `state` is a whole room as JSON. Each write raises `revision` by one. */
  rooms: { code: string; revision: number; expiresAt: Big; state: string };
  /** How often an address has done something that is rationed, in the period that `key` names. */
  roomAllowances: { key: string; used: number; expiresAt: Big };
}

/** Queries over the server's tables, in either dialect. */
export type Queries = Kysely<Tables>;
