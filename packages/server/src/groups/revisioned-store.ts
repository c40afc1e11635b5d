import type { Queries, RevisionedTable } from '../database/tables.js';
import { createKeyedQueue } from '../keyed-queue.js';
import { UnavailableError } from '../unavailable.js';

/** What every stored group has. The rest of its state is opaque JSON here. */
export interface GroupState {
  readonly code: string;
  /** Milliseconds since 1970. From then on the group counts as missing. */
  readonly expiresAt: number;
}

/** The result of a request that changed nothing. */
export interface AnyRefused {
  readonly refusal: string;
}

/** Where one kind of group is stored, and how it is read back. */
export interface GroupKind<State, Refused> {
  readonly table: RevisionedTable;
  /** Validates a row's JSON. It gives null if this release cannot read it. */
  readonly parse: (data: unknown) => State | null;
  /** The answers for a code that has no row, and for a row that cannot be read. */
  readonly missing: Refused;
  readonly unreadable: Refused;
}

/** A group's state, and how many times it has been replaced. */
export interface Stored<State> {
  readonly state: State;
  readonly revision: number;
}

/** A decision, with the row as it left it. */
export type Changed<State, Decision = unknown> = Decision &
  Stored<State> & { readonly isChanged: boolean };

/** The changes to one group that were queued together, and the row as the last of them left it. */
interface Batch<Row> {
  row?: Row;
}

/** A write fails only because another server's succeeded, so this many failures in a row are rare. */
const MAX_ATTEMPTS = 20;

const isRefused = (result: object): result is AnyRefused => 'refusal' in result;

/**
 * One row for each group, in a database that any number of servers share. Nothing is kept in memory,
 * and a row is written only if its revision is still the one that was read.
 */
export class RevisionedStore<State extends GroupState, Refused extends AnyRefused> {
  readonly #db: Queries;
  readonly #now: () => number;
  readonly #kind: GroupKind<State, Refused>;
  readonly #enqueue = createKeyedQueue();
  /** A batch is joined only until it starts, so no change is judged on a row read before it came. */
  readonly #openBatches = new Map<string, Batch<Stored<State> | Refused>>();

  constructor(db: Queries, now: () => number, kind: GroupKind<State, Refused>) {
    this.#db = db;
    this.#now = now;
    this.#kind = kind;
  }

  /** How many groups have not expired. */
  async count(): Promise<number> {
    const { open } = await this.#db
      .selectFrom(this.#kind.table)
      .select(({ fn }) => fn.countAll().as('open'))
      .where('expiresAt', '>', this.#now())
      .executeTakeFirstOrThrow();
    return Number(open);
  }

  /** Stores a new group at revision 0. False if its code is in use. */
  async add(state: State): Promise<boolean> {
    const { code, expiresAt } = state;
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto(this.#kind.table)
      .values({ code, revision: 0, expiresAt, state: JSON.stringify(state) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async read(code: string): Promise<Stored<State> | Refused> {
    const row = await this.#db
      .selectFrom(this.#kind.table)
      .select(['revision', 'state'])
      .where('code', '=', code)
      .where('expiresAt', '>', this.#now())
      .executeTakeFirst();
    if (!row) return this.#kind.missing;
    const state = this.#kind.parse(JSON.parse(row.state));
    return state ? { state, revision: row.revision } : this.#kind.unreadable;
  }

  /**
   * Replaces a group's state with what `decide` makes of it, unless that is the same object. This
   * server's changes run one at a time, and those queued together share one read. If another server
   * writes between the read and the write, `decide` is called again, so it must be pure.
   */
  change<Decision extends { readonly state: State }>(
    code: string,
    decide: (state: State) => Decision | Refused,
  ): Promise<Changed<State, Decision> | Refused> {
    const batch = this.#openBatches.get(code) ?? {};
    this.#openBatches.set(code, batch);
    const closeBatch = (): void => {
      if (this.#openBatches.get(code) === batch) this.#openBatches.delete(code);
    };
    return this.#enqueue(code, async () => {
      closeBatch();
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const stored = (batch.row ??= await this.read(code));
        if (isRefused(stored)) return stored;
        const decision = decide(stored.state);
        if (isRefused(decision)) return decision;
        if (decision.state === stored.state) return { ...decision, ...stored, isChanged: false };
        batch.row = undefined;
        if (!(await this.#replace(decision.state, stored.revision))) continue;
        const written = { state: decision.state, revision: stored.revision + 1 };
        batch.row = written;
        return { ...decision, ...written, isChanged: true };
      }
      throw new UnavailableError(`Other servers kept changing a row of ${this.#kind.table}.`);
    }).finally(closeBatch);
  }

  /** Deletes a group at once. False if there was none. */
  async remove(code: string): Promise<boolean> {
    const deletion = this.#db.deleteFrom(this.#kind.table).where('code', '=', code);
    return (await deletion.executeTakeFirstOrThrow()).numDeletedRows > 0;
  }

  /** Deletes the groups that have expired. False if there were none. */
  async sweep(): Promise<boolean> {
    const deletion = this.#db.deleteFrom(this.#kind.table).where('expiresAt', '<=', this.#now());
    return (await deletion.executeTakeFirstOrThrow()).numDeletedRows > 0;
  }

  async #replace(state: State, revision: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable(this.#kind.table)
      .set({ revision: revision + 1, expiresAt: state.expiresAt, state: JSON.stringify(state) })
      .where((row) => row.and({ code: state.code, revision }))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }
}
