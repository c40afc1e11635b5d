import { createRandom, type Seed } from '@sprout-arcade/random';
import { requireOneOf, requireWhole } from '../arguments.js';
import { checkDeck } from '../check.js';
import { RULES } from './rules.js';
import { WAYS, withSeat, type Pairing, type Table, type Way } from './table.js';

/** The most players at one table. */
export const MAX_PLAYERS = 8;

/** How long the first, second and each later wrong claim in a row locks a player out. */
const LOCKOUTS_MS = [2000, 3000, 4000] as const;

/** What a game is dealt from. */
export interface Setup {
  readonly way: Way;
  /** A valid deck of numbered symbols. */
  readonly cards: readonly (readonly number[])[];
  readonly players: number;
  readonly seed: Seed;
}

/** A player's statement that two cards share a symbol. */
export interface Claim extends Pairing {
  readonly seat: number;
  readonly symbol: number;
}

/** `late` and `locked` claims change nothing. A `wrong` one locks its player out. */
export type Verdict = 'right' | 'wrong' | 'late' | 'locked';

/** Whether a way can be played by so many with so many cards: two each, and one for the centre. */
export function canDeal(way: Way, cardCount: number, players: number): boolean {
  requireOneOf('way', way, WAYS);
  return players >= RULES[way].fewestPlayers && players <= MAX_PLAYERS && cardCount > 2 * players;
}

/** Shuffles the cards, and the symbols on each, and lays out the table. */
export function dealTable({ way, cards, players, seed }: Setup): Table {
  requireOneOf('way', way, WAYS);
  requireWhole('players', players, RULES[way].fewestPlayers, MAX_PLAYERS);
  if (!checkDeck(cards, { maxProblems: 0 }).valid)
    throw new RangeError('cards must be a valid deck: checkDeck says why they are not');
  if (!canDeal(way, cards.length, players)) {
    throw new RangeError(
      `${players} players need at least ${2 * players + 1} cards, not ${cards.length}`,
    );
  }
  const random = createRandom(seed);
  const seat = { pile: [], kept: [], lockedUntil: 0, slips: 0, hasLeft: false };
  return RULES[way].deal({
    way,
    cards: random.shuffle(cards).map(random.shuffle),
    stock: [...cards.keys()],
    centre: [],
    ring: [],
    seats: Array.from({ length: players }, () => seat),
    isOver: false,
  });
}

/** The pairs of cards on which a player may make a claim just now. */
export function pairingsOf(table: Table, seat: number): Pairing[] {
  return table.isOver || table.seats[seat]?.hasLeft !== false
    ? []
    : RULES[table.way].pairings(table, seat);
}

/** Decides a claim made at the time `now`, in milliseconds from 0. */
export function judgeClaim(
  table: Table,
  claim: Claim,
  now: number,
): { readonly table: Table; readonly verdict: Verdict } {
  const { seat, base, target, symbol } = claim;
  // Cards that moved while the claim was on its way are no fault of the player's.
  if (!pairingsOf(table, seat).some((open) => open.base === base && open.target === target))
    return { table, verdict: 'late' };
  if (now < (table.seats[seat]?.lockedUntil ?? 0)) return { table, verdict: 'locked' };

  if (![base, target].every((card) => table.cards[card]?.includes(symbol))) {
    const locked = withSeat(table, seat, ({ slips }) => ({
      slips: slips + 1,
      lockedUntil: now + (LOCKOUTS_MS[slips] ?? LOCKOUTS_MS[2]),
    }));
    return { table: locked, verdict: 'wrong' };
  }
  const { move, settle } = RULES[table.way];
  const slipsCleared = withSeat(table, seat, () => ({ slips: 0 }));
  return { table: settle(move(slipsCleared, seat, claim)), verdict: 'right' };
}

/** Takes a player out of the game, with their cards. It ends if too few are left. */
export function leaveTable(table: Table, seat: number): Table {
  if (table.isOver) return table;
  const { fewestPlayers, settle } = RULES[table.way];
  const left = withSeat(table, seat, ({ pile, kept }) => ({
    pile: [],
    kept: [...kept, ...pile],
    hasLeft: true,
  }));
  return left.seats.filter(({ hasLeft }) => !hasLeft).length < fewestPlayers
    ? { ...left, isOver: true }
    : settle(left);
}
