import { sql, type Compilable, type QueryResult } from 'kysely';
import type { Database } from './open.js';

/** The limit of a query that wants one row. Being in the SQL itself, it lets SQLite's driver go faster. */
export const ONE_ROW = sql.lit(1);

/**
 * Builds a query's SQL once, which costs more than running it does, and returns a function that runs
 * it with some values. `build` is given stand-ins for those, and may only pass them to the query.
 */
export function prepare<Values extends object, Row>(
  { db, write }: Database,
  build: (values: Values) => Compilable<Row>,
): (values: Values) => Promise<QueryResult<Row>> {
  const standIns = new Proxy({}, { get: (_, name: string) => Symbol(name) });
  const compiled = build(standIns as Values).compile();
  const isRead = compiled.query.kind === 'SelectQueryNode';
  return (values) => {
    const parameters = compiled.parameters.map((given) =>
      typeof given === 'symbol' ? values[given.description as keyof Values] : given,
    );
    const query = { ...compiled, parameters };
    return isRead ? db.executeQuery(query) : write(query);
  };
}
