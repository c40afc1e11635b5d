import type { Queries } from '../database/tables.js';

/** How often one address may do something. The count is in the database, so all servers share it. */
export interface Allowance {
  readonly isSpent: (address: string) => Promise<boolean>;
  readonly spend: (address: string) => Promise<void>;
}

interface Terms {
  readonly name: string;
  readonly most: number;
  readonly periodMs: number;
}

/** An allowance of `most` in each period of the clock. */
export function createAllowance(db: Queries, now: () => number, terms: Terms): Allowance {
  const { name, most, periodMs } = terms;
  const periodEnd = (): number => (Math.floor(now() / periodMs) + 1) * periodMs;
  const keyOf = (address: string): string => `${name} ${periodEnd()} ${address}`;
  return {
    async isSpent(address) {
      const row = await db
        .selectFrom('roomAllowances')
        .select('used')
        .where('key', '=', keyOf(address))
        .executeTakeFirst();
      return (row?.used ?? 0) >= most;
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

/** Forgets the periods that are over, and the addresses with them. */
export async function sweepAllowances(db: Queries, now: number): Promise<void> {
  await db.deleteFrom('roomAllowances').where('expiresAt', '<=', now).execute();
}
