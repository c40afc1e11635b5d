import { createHash } from 'node:crypto';
import { DECK_PREFIX } from '@sprout-arcade/dobble-core/room';
import type { RoomDeck } from '@sprout-arcade/protocol/rooms';
import type { Queries } from '../database/tables.js';

/** A deck as it is stored. Its name follows from its contents. */
export interface DeckRow {
  readonly name: string;
  readonly bytes: number;
  readonly symbols: string;
}

/** The row that holds some symbols. */
export function deckRow(deck: RoomDeck['symbols']): DeckRow {
  const symbols = JSON.stringify(deck);
  const hash = createHash('sha256').update(symbols).digest('base64url').slice(0, 22);
  return { name: DECK_PREFIX + hash, bytes: Buffer.byteLength(symbols), symbols };
}

/** The decks that hosts have sent to their rooms. A room has one, but for the moment of a change. */
export class DeckStore {
  readonly #db: Queries;
  readonly #now: () => number;

  constructor(db: Queries, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  async add(code: string, row: DeckRow): Promise<void> {
    await this.#db
      .insertInto('roomDecks')
      .values({ code, ...row })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async read(code: string, name: string): Promise<RoomDeck | null> {
    const row = await this.#db
      .selectFrom('roomDecks')
      .select('symbols')
      .where((each) => each.and({ code, name }))
      .executeTakeFirst();
    return row ? { set: name, symbols: JSON.parse(row.symbols) as RoomDeck['symbols'] } : null;
  }

  /** The size of the decks of every other room. */
  async bytesBesides(code: string): Promise<number> {
    const { bytes } = await this.#db
      .selectFrom('roomDecks')
      .select(({ fn }) => fn.sum('bytes').as('bytes'))
      .where('code', '!=', code)
      .executeTakeFirstOrThrow();
    return Number(bytes);
  }

  /** Deletes a room's decks, except any that has this name. */
  async keepOnly(code: string, name: string): Promise<void> {
    await this.#db
      .deleteFrom('roomDecks')
      .where('code', '=', code)
      .where('name', '!=', name)
      .execute();
  }

  /** Deletes the decks of the rooms that have closed. */
  async sweep(): Promise<void> {
    const open = this.#db.selectFrom('rooms').select('code').where('expiresAt', '>', this.#now());
    await this.#db.deleteFrom('roomDecks').where('code', 'not in', open).execute();
  }
}
