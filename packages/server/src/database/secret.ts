import type { Queries } from './tables.js';

/** The random secret that was made with the database, and that all its servers share. */
export async function readSecret(db: Queries): Promise<string> {
  return (await db.selectFrom('wordleLedger').select('secret').executeTakeFirstOrThrow()).secret;
}
