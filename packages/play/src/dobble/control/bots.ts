import { planClaim, type Claim, type TableView } from '@sprout-arcade/dobble-core';
import { createRandom } from '@sprout-arcade/random';
import type { DobbleOptions } from './options.js';
import { isOpen } from './table.js';

/** Called on each tick, it gives the earliest bot's claim that is due by `ms`, if there is one. */
export type NextBotClaim = (view: TableView, ms: number) => Claim | undefined;

/** The bots of one game, in every seat but the first. Each plans again when its cards move. */
export function createBots({ company, bots, level }: DobbleOptions, seed: number): NextBotClaim {
  const random = createRandom(seed);
  const plans = new Map<number, { readonly claim: Claim; readonly dueMs: number }>();
  const count = company === 'bots' ? bots : 0;

  function replan(view: TableView, seat: number, ms: number): void {
    const plan = planClaim(view, seat, level, random.int(0, 2 ** 32 - 1));
    const from = Math.max(ms, view.seats[seat]?.lockedUntil ?? 0);
    if (plan) plans.set(seat, { claim: plan.claim, dueMs: from + plan.afterMs });
    else plans.delete(seat);
  }

  return (view, ms) => {
    for (let seat = 1; seat <= count; seat++) {
      const claim = plans.get(seat)?.claim;
      if (!claim || !isOpen(view, claim)) replan(view, seat, ms);
    }
    const [first] = [...plans.values()].sort((a, b) => a.dueMs - b.dueMs);
    if (!first || first.dueMs > ms) return undefined;
    plans.delete(first.claim.seat);
    return first.claim;
  };
}
