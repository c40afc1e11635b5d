import { dealTable, judgeClaim, type Claim, type Table } from '@sprout-arcade/dobble-core';
import { createRandom } from '@sprout-arcade/random';
import { seatCount } from './options.js';
import type { DobbleSetup } from './setup.js';
import type { Outcome } from './table.js';

/** A claim, and the time on the game's clock when it was made. */
export interface TimedClaim extends Claim {
  readonly ms: number;
}

/** A game on this device. Its table follows from its setup, seed and claims. */
export interface DobbleGame {
  readonly seed: number;
  readonly table: Table;
  readonly ms: number;
  readonly outcomes: readonly (TimedClaim & Outcome)[];
}

/** Deals a game. */
export function newGame({ options, cards, cardCount }: DobbleSetup, seed: number): DobbleGame {
  const table = dealTable({
    way: options.way,
    cards: createRandom(seed).shuffle(cards).slice(0, cardCount),
    players: seatCount(options),
    seed,
  });
  return { seed, table, ms: 0, outcomes: [] };
}

/** The game after a claim: the same object, if the claim was late or its player locked out. */
export function withClaim(game: DobbleGame, claim: TimedClaim): DobbleGame {
  const { table, verdict } = judgeClaim(game.table, claim, claim.ms);
  if (verdict === 'late' || verdict === 'locked') return game;
  return { ...game, table, outcomes: [...game.outcomes, { ...claim, verdict }] };
}

/** How many claims have had one verdict. */
export function countOf({ outcomes }: DobbleGame, verdict: Outcome['verdict']): number {
  return outcomes.filter((outcome) => outcome.verdict === verdict).length;
}
