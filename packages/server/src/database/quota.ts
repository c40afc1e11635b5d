import type { Queries } from './tables.js';

/** How often one address may do something. The count is in the database, so all servers share it. */
export interface Quota {
  readonly isSpent: (address: string) => Promise<boolean>;
  readonly spend: (address: string) => Promise<void>;
}

interface QuotaOptions {
  /** Tells this quota's rows from the others'. */
  readonly name: string;
  readonly max: number;
  readonly periodMs: number;
}

/** A quota of `max` uses in each period. Periods start at the multiples of `periodMs` on the clock. */
export function createQuota(db: Queries, now: () => number, options: QuotaOptions): Quota {
  const { name, max, periodMs } = options;
  const periodEnd = (): number => (Math.floor(now() / periodMs) + 1) * periodMs;
  const keyOf = (address: string): string => `${name} ${periodEnd()} ${address}`;
  return {
    async isSpent(address) {
      const row = await db
        .selectFrom('roomAllowances')
        .select('used')
        .where('key', '=', keyOf(address))
        .executeTakeFirst();
      return (row?.used ?? 0) >= max;
    },
    async spend(address) {
      await db
        .insertInto('roomAllowances')
        .values({ key: keyOf(address), used: 1, expiresAt: periodEnd() })
        .onConflict((conflict) =>
          conflict
            .column('key')
            .doUpdateSet((row) => ({ used: row('roomAllowances.used', '+', 1) })),
        )
        .execute();
    },
  };
}

/** Deletes the counts of periods that are over, so that no address is kept longer than needed. */
export async function sweepQuotas(db: Queries, now: number): Promise<void> {
  await db.deleteFrom('roomAllowances').where('expiresAt', '<=', now).execute();
}
