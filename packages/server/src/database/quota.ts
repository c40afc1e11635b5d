import type { Queries } from './tables.js';

/**
 * How often one address may do something, as a token bucket whose tokens are milliseconds. Each use
 * costs some, and they come back as time passes. It is in the database, so all servers share it.
 */
export interface Quota {
  readonly isSpent: (address: string) => Promise<boolean>;
  readonly spend: (address: string, costMs: number) => Promise<void>;
}

interface QuotaOptions {
  /** Tells this quota's rows from the others'. */
  readonly name: string;
  /** How much can be spent at once, by an address that has spent nothing for this long. */
  readonly capacityMs: number;
}

/** A quota whose row for an address expires at the moment when its bucket is full again. */
export function createQuota(db: Queries, now: () => number, options: QuotaOptions): Quota {
  const { name, capacityMs } = options;
  const keyOf = (address: string): string => `${name} ${address}`;
  return {
    async isSpent(address) {
      const row = await db
        .selectFrom('roomAllowances')
        .select('expiresAt')
        .where('key', '=', keyOf(address))
        .executeTakeFirst();
      return row !== undefined && Number(row.expiresAt) - now() >= capacityMs;
    },
    async spend(address, costMs) {
      const [time, cost] = [now(), Math.round(costMs)];
      await db
        .insertInto('roomAllowances')
        .values({ key: keyOf(address), used: 0, expiresAt: time + cost })
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet((row) => ({
            expiresAt: row
              .case()
              .when('roomAllowances.expiresAt', '>', time)
              .then(row('roomAllowances.expiresAt', '+', cost).$castTo<number>())
              .else(row.ref('excluded.expiresAt').$castTo<number>())
              .end(),
          })),
        )
        .execute();
    },
  };
}

/** Deletes the buckets that are full again, so that no address is kept longer than needed. */
export async function sweepQuotas(db: Queries, now: number): Promise<void> {
  await db.deleteFrom('roomAllowances').where('expiresAt', '<=', now).execute();
}
