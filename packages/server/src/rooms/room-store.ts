import { readRoom, type Refused, type Room } from '@sprout-arcade/dobble-core/room';
import type { Queries } from '../database/tables.js';
import { UnavailableError } from '../unavailable.js';
import { createTurns } from './turns.js';

/** A room, and how many times it has been written. */
export interface Stored {
  readonly room: Room;
  readonly revision: number;
}

/** What came of a decision about a room. */
export type Changed<Decision = unknown> = Decision & Stored & { readonly isChanged: boolean };

/** The changes to one room that were waiting together, and the row as the last of them left it. */
interface Batch {
  row?: Stored | Refused;
}

/** Each lost race means that another server got on, so only a storm of them comes near this. */
const MOST_ATTEMPTS = 20;

/** Rooms in a database that any number of servers share. None is kept in memory. */
export class RoomStore {
  readonly #db: Queries;
  readonly #now: () => number;
  readonly #inTurn = createTurns();
  /** A batch is joined only until it starts, so no change is judged on a row read before it came. */
  readonly #waiting = new Map<string, Batch>();

  constructor(db: Queries, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  async count(): Promise<number> {
    const { open } = await this.#db
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll().as('open'))
      .where('expiresAt', '>', this.#now())
      .executeTakeFirstOrThrow();
    return Number(open);
  }

  /** Stores a new room at revision 0. False if its code is in use. */
  async add(room: Room): Promise<boolean> {
    const { code, expiresAt } = room;
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto('rooms')
      .values({ code, revision: 0, expiresAt, state: JSON.stringify(room) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async read(code: string): Promise<Stored | Refused> {
    const row = await this.#db
      .selectFrom('rooms')
      .select(['revision', 'state'])
      .where('code', '=', code)
      .where('expiresAt', '>', this.#now())
      .executeTakeFirst();
    if (!row) return { refusal: 'no-room' };
    const room = readRoom(JSON.parse(row.state));
    return room ? { room, revision: row.revision } : { refusal: 'version' };
  }

  /**
   * Replaces a room with what `decide` makes of it. This server's changes take turns, and those that
   * wait together share one read. If another server's gets in between the read and the write,
   * `decide` is asked again, so it must be pure.
   */
  change<Decision extends { readonly room: Room }>(
    code: string,
    decide: (room: Room) => Decision | Refused,
  ): Promise<Changed<Decision> | Refused> {
    const batch = this.#waiting.get(code) ?? {};
    this.#waiting.set(code, batch);
    const close = (): void => {
      if (this.#waiting.get(code) === batch) this.#waiting.delete(code);
    };
    return this.#inTurn(code, async () => {
      close();
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const stored = (batch.row ??= await this.read(code));
        if ('refusal' in stored) return stored;
        const decision = decide(stored.room);
        if ('refusal' in decision) return decision;
        if (decision.room === stored.room) return { ...decision, ...stored, isChanged: false };
        batch.row = undefined;
        if (!(await this.#replace(decision.room, stored.revision))) continue;
        batch.row = { room: decision.room, revision: stored.revision + 1 };
        return { ...decision, ...batch.row, isChanged: true };
      }
      throw new UnavailableError('Other servers kept changing the room.');
    }).finally(close);
  }

  /** Deletes the rooms that have expired. */
  async sweep(): Promise<void> {
    await this.#db.deleteFrom('rooms').where('expiresAt', '<=', this.#now()).execute();
  }

  async #replace(room: Room, revision: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable('rooms')
      .set({ revision: revision + 1, expiresAt: room.expiresAt, state: JSON.stringify(room) })
      .where((row) => row.and({ code: room.code, revision }))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }
}
