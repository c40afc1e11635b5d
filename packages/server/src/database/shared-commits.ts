import type { CompiledQuery, QueryResult } from 'kysely';
import type { Queries } from './tables.js';

/** Runs one statement. */
export type Execute = <Row>(query: CompiledQuery<Row>) => Promise<QueryResult<Row>>;

type Outcome = PromiseSettledResult<QueryResult<unknown>>;

/** SQLite undoes a statement that breaks a constraint, and leaves the rest of its transaction alone. */
function isOwnFault(error: unknown): boolean {
  return (error as { code?: string }).code?.startsWith('SQLITE_CONSTRAINT') ?? false;
}

async function runAll(db: Queries, queries: readonly CompiledQuery[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const query of queries) {
    try {
      outcomes.push({ status: 'fulfilled', value: await db.executeQuery(query) });
    } catch (reason) {
      if (!isOwnFault(reason)) throw reason;
      outcomes.push({ status: 'rejected', reason });
    }
  }
  return outcomes;
}

/**
 * Runs the writes of one turn of the event loop in one transaction, since a commit costs SQLite more
 * than a write does. Nothing can read a write, and none settles, until they are all committed.
 */
export function shareCommits(db: Queries): Execute {
  let open: { queries: CompiledQuery[]; committed: Promise<Outcome[]> } | undefined;

  async function commitSoon(queries: readonly CompiledQuery[]): Promise<Outcome[]> {
    await new Promise(setImmediate);
    open = undefined;
    return db.transaction().execute((held) => runAll(held, queries));
  }

  return async <Row>(query: CompiledQuery<Row>) => {
    const queries = open?.queries ?? [];
    const place = queries.push(query) - 1;
    open ??= { queries, committed: commitSoon(queries) };
    const outcome = (await open.committed)[place];
    if (outcome?.status !== 'fulfilled') throw outcome?.reason;
    return outcome.value as QueryResult<Row>;
  };
}
