import type { QueryResult } from 'kysely';
import type { Database } from '../database/open.js';
import { ONE_ROW, prepare } from '../database/prepare.js';
import type { Tables } from '../database/tables.js';

/** Matches a game only while no other guess has taken this turn. */
interface AtTurn {
  readonly id: number;
  readonly turn: number;
}

type Write<Values> = (values: AtTurn & Values) => Promise<QueryResult<unknown>>;

type Row = Pick<Tables['wordleGames'], 'answer' | 'guessCount' | 'rules' | 'guesses'>;

/** The statements that a guess runs. */
export interface GameStatements {
  readonly find: (values: { id: number; now: number }) => Promise<QueryResult<Row>>;
  readonly count: Write<{ count: number; expiresAt: number }>;
  readonly keep: Write<{ guesses: string; expiresAt: number }>;
  readonly remove: Write<object>;
}

/** Builds them once, since a server runs thousands a second. */
export function prepareGameStatements(database: Database): GameStatements {
  const { db } = database;
  return {
    find: prepare(database, ({ id, now }) =>
      db
        .selectFrom('wordleGames')
        .select(['answer', 'guessCount', 'rules', 'guesses'])
        .where('id', '=', id)
        .where('expiresAt', '>', now)
        .limit(ONE_ROW),
    ),
    count: prepare(database, ({ id, turn, count, expiresAt }) =>
      db
        .updateTable('wordleGames')
        .set({ guessCount: count, expiresAt })
        .where((game) => game.and({ id, guessCount: turn })),
    ),
    keep: prepare(database, ({ id, turn, guesses, expiresAt }) =>
      db
        .updateTable('wordleGames')
        .set((game) => ({ guessCount: game('guessCount', '+', 1), guesses, expiresAt }))
        .where((game) => game.and({ id, guessCount: turn })),
    ),
    remove: prepare(database, ({ id, turn }) =>
      db.deleteFrom('wordleGames').where((game) => game.and({ id, guessCount: turn })),
    ),
  };
}
