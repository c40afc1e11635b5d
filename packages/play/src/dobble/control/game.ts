import {
  dealTable,
  fewerCards,
  judgeClaim,
  type Claim,
  type Table,
} from '@sprout-arcade/dobble-core';
import { chooseSymbols, dealSymbols, type Rotation } from '@sprout-arcade/dobble-core/symbols';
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
  /** Where symbols take turns: how they did so, and the queue that they were taken from. */
  readonly turns: (Rotation & { readonly before: readonly number[] }) | null;
}

/** Deals a game. `queue` is the order in which a home-made deck's symbols are due. */
export function newGame(
  { options, cards, cardCount, pool }: DobbleSetup,
  seed: number,
  queue: readonly number[] = [],
): DobbleGame {
  const deal =
    pool &&
    dealSymbols(pool, cardCount < cards.length ? fewerCards(cards, cardCount) : cards, {
      queue,
      seed,
    });
  const table = dealTable({
    way: options.way,
    cards: deal?.cards ?? createRandom(seed).shuffle(cards).slice(0, cardCount),
    players: seatCount(options),
    seed,
  });
  return { seed, table, ms: 0, outcomes: [], turns: deal && { ...deal, before: queue } };
}

/** The symbols that the next game to start leaves out: this one, or if it is over, the one after. */
export function waitingNext(
  { pool }: DobbleSetup,
  { table, turns }: DobbleGame,
): readonly number[] {
  if (!pool || !turns) return [];
  return (table.isOver ? chooseSymbols(pool, turns.chosen.length, turns.queue) : turns).waiting;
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
