import type { ColumnType, Kysely } from 'kysely';

/** A 64-bit column. PostgreSQL's driver reads it as a string, and SQLite's as a number. */
type BigInteger = ColumnType<number | string, number, number>;

/** One group, such as a room. `state` is all of it, as JSON. Each write raises `revision` by one. */
interface RevisionedRow {
  code: string;
  revision: number;
  expiresAt: BigInteger;
  state: string;
}

/** The tables as the last migration leaves them, in camel case where SQL has snake case. */
export interface Tables {
  arcadeMigrations: { version: number };
  wordleGames: {
    id: BigInteger;
    answer: string;
    guessCount: number;
    expiresAt: BigInteger;
    /** The game's `LetterRules`, as JSON. It is null in a game that release 1.0.0 opened. */
    rules: string | null;
    /** The guesses that were sent with a turn, and their replies, as JSON. The last may end the game. */
    guesses: string | null;
  };
  /** One row. `placesTaken` is the open games at the last sweep, plus those opened since. */
  wordleLedger: { secret: string; gamesOpened: BigInteger; placesTaken: number };
  rooms: RevisionedRow;
  /** The decks that hosts have sent. A room's settings give the `name`, and `symbols` is JSON. */
  roomDecks: { code: string; name: string; bytes: number; symbols: string };
  /** When a quota is whole again. `key` names it and the address. Only 1.0.0 reads `used`. */
  roomAllowances: { key: string; used: number; expiresAt: BigInteger };
  lessons: RevisionedRow;
  /** One pupil's steps, as JSON, from their first move on. It is deleted with its lesson. */
  lessonPlays: { code: string; pupil: number; stepCount: number; steps: string };
}

/** The tables that hold one row for each group. */
export type RevisionedTable = {
  [Name in keyof Tables]: Tables[Name] extends RevisionedRow ? Name : never;
}[keyof Tables];

/** Queries over the server's tables, in either dialect. */
export type Queries = Kysely<Tables>;
